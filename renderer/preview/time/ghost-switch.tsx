import { Ghost } from "lucide-react";
import { useStore } from "zustand";
import { IconButton } from "../../controls/button.tsx";
import type { Playback } from "../playback.ts";

export function GhostSwitch({ playback }: { playback: Playback }) {
	const wantsGhost = useStore(playback.store, (state) => state.wantsGhost);
	return (
		<IconButton
			icon={Ghost}
			label="Ghost of the saved version"
			pressed={wantsGhost}
			onClick={() => playback.showGhost(!wantsGhost)}
		/>
	);
}
