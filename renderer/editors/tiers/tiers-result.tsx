import { useMemo } from "react";
import { valueAt } from "../../../core/json/pointer.ts";
import type { Json } from "../../../core/json/value.ts";
import type { Content } from "../../../sim/generated/content.ts";
import { useGame } from "../../state/index.ts";
import { OddsPanel } from "../odds/odds-panel.tsx";
import type { VisualEditorProps } from "../visual-editor.ts";
import { readRewardSet } from "./read-tiers.ts";

export function TiersResult({ record, field }: VisualEditorProps) {
	const game = useGame();
	const now = useContentWith(game?.now, record.id, valueAt(record.value, field.path));
	const saved = useContentWith(game?.saved, record.id, valueAt(record.saved, field.path));
	if (!game) return null;
	return <OddsPanel collection="rewardSets" {...{ record, now, saved }} />;
}

/** The set comes from the record itself, which may be a draft, or part of a studio's own record. */
function useContentWith(
	content: Content | undefined,
	id: string,
	value: Json | undefined,
): Content {
	return useMemo(() => {
		const set = readRewardSet(value);
		return { ...content, rewardSets: set.trouble ? [] : [{ ...set, id }] };
	}, [content, id, value]);
}
