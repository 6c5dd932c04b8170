import { useGame } from "../../state/index.ts";
import { OddsPanel } from "../odds/odds-panel.tsx";
import type { VisualEditorProps } from "../visual-editor.ts";

export function LootResult({ record }: VisualEditorProps) {
	const game = useGame();
	if (!game) return null;
	const { now, saved } = game;
	return <OddsPanel collection="lootTables" {...{ record, now, saved }} />;
}
