import { Dices } from "lucide-react";
import { useState } from "react";
import { useStore } from "zustand";
import { IconButton } from "../controls/button.tsx";
import type { Playback } from "./playback.ts";

const SEEDS = 2 ** 32;

export function SeedField({ playback }: { playback: Playback }) {
	const seed = useStore(playback.store, (state) => state.seed);
	const [typed, setTyped] = useState<string>();
	return (
		<>
			<label className="preview-seed">
				<span className="muted">Seed</span>
				<input
					className="input"
					inputMode="numeric"
					data-own-undo
					value={typed ?? seed}
					aria-invalid={typed !== undefined && !isSeed(typed)}
					onChange={({ target: { value } }) => {
						setTyped(value);
						if (isSeed(value)) playback.setSeed(Number(value));
					}}
					onBlur={() => setTyped(undefined)}
				/>
			</label>
			<IconButton
				icon={Dices}
				label="Next seed"
				onClick={() => playback.setSeed((seed + 1) % SEEDS)}
			/>
		</>
	);
}

function isSeed(text: string): boolean {
	return /^\d+$/.test(text) && Number(text) < SEEDS;
}
