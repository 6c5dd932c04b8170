import { CopyPlus, DiamondPlus, type LucideIcon, PinOff, Trash2 } from "lucide-react";
import { type Result, succeed } from "../../../core/result.ts";
import { shortcutInWords } from "../../actions/shortcut.ts";
import type { MenuEntry } from "../../controls/menu.tsx";
import { duplicating, edgeAfter, removing, splitting } from "./commands.ts";
import type { Edit } from "./plan.ts";
import type { PlanEditing } from "./use-plan-editing.ts";

type Action = MenuEntry & { readonly icon: LucideIcon };

/** What can be done to the selection, for the toolbar and the right-click menu. */
export function actionsOn({ picked, view: { scale }, apply }: PlanEditing): Action[] {
	if (!picked) return [];
	const { piece, pin } = picked;
	const actions: Action[] = [];
	const offer = (icon: LucideIcon, label: string, edit: () => Result<Edit>, hint?: string) =>
		actions.push({ icon, label, hint, run: () => apply(edit()) });

	const edge = pin && edgeAfter(picked);
	const { release } = piece;
	if (edge)
		offer(DiamondPlus, `Add a ${piece.pinNoun}`, () => splitting(piece, edge, scale), "Enter");
	else if (piece.duplicate) {
		const keys = shortcutInWords({ key: "D" });
		offer(CopyPlus, `Duplicate ${piece.label}`, () => duplicating(picked, scale), keys);
	}
	if (release) offer(PinOff, release.label, () => succeed(release));
	if (pin?.removal ?? piece.removal) {
		offer(Trash2, `Remove ${(pin?.removal ? pin : piece).label}`, () => removing(picked), "Del");
	}
	return actions;
}
