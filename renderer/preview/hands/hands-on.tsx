import { ChevronDown, Eraser, Save } from "lucide-react";
import { useStore } from "zustand";
import type { Command } from "../../../sim/shared/controls.ts";
import { Button, IconButton } from "../../controls/button.tsx";
import { Menu } from "../../controls/menu.tsx";
import { steady } from "../../controls/steady.ts";
import { Tooltip } from "../../controls/tooltip.tsx";
import type { Playback } from "../playback.ts";
import type { Frame } from "../run/frame.ts";
import { DialControl } from "./dial-control.tsx";
import { forgetControls } from "./forget-controls.ts";
import { saveAsScenario } from "./save-as-scenario.ts";
import "./hands.css";

/** What the designer can do to a run while it plays. */
export function HandsOn({ playback, frame }: { playback: Playback; frame: Frame }) {
	const { steerable } = frame;
	const hasInputs = useStore(playback.store, (now) => now.inputs.length > 0);
	if (!steerable && !hasInputs && frame.commands.length === 0) return null;
	const hasEnded = frame.tick >= frame.lastTick;
	const commands = hasEnded
		? frame.commands.map((command) => ({ ...command, unavailable: "The run is over" }))
		: frame.commands;
	const firstOfEach = commands.filter(
		({ group }, place) =>
			group === undefined || place === commands.findIndex((each) => each.group === group),
	);
	return (
		<fieldset className="preview-hands-on" aria-label="Hands on">
			<div className="hands-commands">
				{firstOfEach.map((command) => {
					const { id, group, dial } = command;
					if (group !== undefined) {
						const members = commands.filter((each) => each.group === group);
						return (
							<CommandMenu
								key={`group ${group}`}
								playback={playback}
								name={group}
								commands={members}
							/>
						);
					}
					if (dial)
						return <DialControl key={id} playback={playback} command={command} dial={dial} />;
					return <CommandButton key={id} playback={playback} command={command} />;
				})}
				{steerable && !hasInputs && (
					<span className="hands-hint muted">Click the ground to steer</span>
				)}
			</div>
			<IconButton
				icon={Save}
				label="Save as a scenario…"
				disabled={!hasInputs}
				onClick={() => saveAsScenario(playback)}
			/>
			<IconButton
				icon={Eraser}
				label="Forget my controls"
				disabled={!hasInputs}
				onClick={() => forgetControls(playback)}
			/>
		</fieldset>
	);
}

/** Never truly disabled, or it could take neither the focus nor the pointer to say why. */
const CommandButton = steady(function CommandButton({
	playback,
	command,
}: {
	playback: Playback;
	command: Command;
}) {
	const { id, label, active, unavailable } = command;
	return (
		<Tooltip text={unavailable}>
			<Button
				aria-pressed={active}
				aria-disabled={unavailable !== undefined}
				onClick={() => unavailable === undefined && playback.command(id)}
			>
				{label}
			</Button>
		</Tooltip>
	);
});

interface CommandMenuProps {
	readonly playback: Playback;
	readonly name: string;
	readonly commands: readonly Command[];
}

const CommandMenu = steady(function CommandMenu({ playback, name, commands }: CommandMenuProps) {
	const inForce = commands.find(({ active }) => active);
	const entries = commands.map(({ id, label, active = false, unavailable }) => ({
		id,
		label,
		hint: unavailable,
		disabled: unavailable !== undefined,
		checked: inForce && active,
		run: () => playback.command(id),
	}));
	return (
		<Menu entries={entries}>
			<Button>
				{inForce ? (
					<>
						<span className="muted">{name}</span> {inForce.label}
					</>
				) : (
					name
				)}
				<ChevronDown aria-hidden />
			</Button>
		</Menu>
	);
});
