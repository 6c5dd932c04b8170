import type { Row, Section } from "../../shared/inspection.ts";
import { length } from "../../shared/vector.ts";
import { say, type Wording } from "../../shared/wording.ts";
import { FORCES, type Force } from "../state.ts";
import type { View } from "./view.ts";
import { newtons, tenths } from "./words.ts";

export const FORCE_NAMES: Record<Force, string> = {
	keeperPush: "Keeper's push",
	push: "Push",
	sidestep: "Sidestep",
	pull: "Pull",
};

const NOT_IN_THIS_JOB = "not in this job";

/** What gives each force its size. None if the player's job has no such force. */
const WEIGHTS: Record<Force, (view: View) => Wording | undefined> = {
	keeperPush: ({ intent, settings: { team } }) =>
		intent.job === "find-space"
			? say`${team("corners", "keeperPush", "N")} ÷ distance, within ${team("corners", "keeperRoom", "m")}`
			: undefined,
	push: (view) => (view.intent.makesRoom ? pushWeights(view) : undefined),
	sidestep: ({ intent, settings }) =>
		intent.makesRoom ? say`${settings.own("sidestep")} × the push against its way` : undefined,
	pull: pullWeights,
};

export function forceSection(view: View): Section {
	const { player, side, match, settings } = view;
	const canTakeCorners = match.scenario.ball && player !== side.keeper;
	const rows = FORCES.filter((force) => force !== "keeperPush" || canTakeCorners).map(
		(force): Row => {
			const label = FORCE_NAMES[force];
			const weights = WEIGHTS[force](view);
			if (!weights) return { label, detail: NOT_IN_THIS_JOB, verdict: "untried" };
			return { label, detail: say`${newtons(length(player.forces[force]))}: ${weights}` };
		},
	);
	const sum = length({ x: player.forceX, y: player.forceY });
	const gain = tenths(sum / view.intent.gait.mass);
	const detail = say`${newtons(sum)} of a ${settings.own("maxForce", "N")} budget: ${gain} m/s² on ${settings.own("mass", "kg")}`;
	return {
		title: "Forces, in the order that they spend the budget",
		rows: [...rows, { label: "Sum", detail }],
	};
}

function pushWeights({ intent: { gait }, match, player, settings: { own, team } }: View): Wording {
	const { gaits } = match.profile(player.id);
	const [push, room] =
		gait === gaits.dribble
			? [team("onTheBall", "dodgePush", "N"), team("onTheBall", "dodgeRoom", "m")]
			: gait === gaits.findSpace
				? [team("corners", "push", "N"), team("corners", "room", "m")]
				: [own("push", "N"), own("personalSpace", "m")];
	return say`${push} ÷ distance, from each player within ${room}`;
}

function pullWeights({
	intent: { gait, target },
	match,
	player,
	settings: { own },
}: View): Wording {
	if (!target) return "braking";
	const { gaits } = match.profile(player.id);
	const share = gait === gaits.dribble ? say`${own("dribbleShare")} × ` : "";
	const easing = own(gait === gaits.sprint ? "responseSeconds" : "slowingSeconds", "s");
	return say`to reach ${share}${own("topSpeed", "m/s")} in ${own("responseSeconds", "s")}, easing off for the last ${easing}`;
}
