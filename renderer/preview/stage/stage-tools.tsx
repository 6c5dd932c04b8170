import { Layers, LocateFixed } from "lucide-react";
import { useStore } from "zustand";
import { isShown, type Overlay } from "../../../sim/shared/pen.ts";
import { ZoomControls } from "../../canvas/zoom-controls.tsx";
import { IconButton } from "../../controls/button.tsx";
import { Menu } from "../../controls/menu.tsx";
import { steady } from "../../controls/steady.ts";
import type { Playback } from "../playback.ts";
import type { Frame } from "../run/frame.ts";
import { Legend } from "./legend.tsx";
import type { Camera } from "./use-camera.ts";

interface StageToolsProps {
	readonly playback: Playback;
	readonly frame: Frame;
	readonly camera: Camera;
}

/** Under the picture: what its marks mean, and what it should show. */
export function StageTools({ playback, frame: { legend, overlays }, camera }: StageToolsProps) {
	const switched = useStore(playback.store, (now) => now.overlays);
	const hasGhost = useStore(playback.store, (now) => now.ghost !== undefined);
	const shown = overlays.filter((overlay) => isShown(overlay, { overlays: switched }));
	return (
		<div className="preview-key">
			<div className="preview-legend-room">
				<Legend entries={[...legend, ...shown]} hasGhost={hasGhost} />
			</div>
			<div className="preview-tools">
				{overlays.length > 0 && (
					<OverlayMenu playback={playback} overlays={overlays} shown={shown} />
				)}
				<IconButton
					icon={LocateFixed}
					label="Follow the picked figure"
					shortcut="F"
					pressed={camera.isFollowing}
					disabled={!camera.toggleFollowing}
					onClick={camera.toggleFollowing}
				/>
				<ZoomControls panZoom={camera} />
			</div>
		</div>
	);
}

interface OverlayMenuProps {
	readonly playback: Playback;
	readonly overlays: readonly Overlay[];
	readonly shown: readonly Overlay[];
}

const OverlayMenu = steady(function OverlayMenu({ playback, overlays, shown }: OverlayMenuProps) {
	const switches = overlays.map((overlay) => ({
		label: overlay.label,
		checked: shown.includes(overlay),
		staysOpen: true,
		run: () => playback.showOverlay(overlay.id, !shown.includes(overlay)),
	}));
	return (
		<Menu entries={switches}>
			<IconButton icon={Layers} label="Overlays" />
		</Menu>
	);
});
