import type { Footballer, PitchTeam } from "../generated/content.ts";
import type { Physique } from "../shared/steering.ts";

/** What a player's footballer and team make of it. */
export interface Profile {
	/** The player's. */
	readonly id: string;
	readonly footballer: Footballer;
	readonly squad: PitchTeam;
	/** How far behind a flying start its mass leaves it, by the time that it reaches top speed. */
	readonly lagSeconds: number;
	/** The same body, with the wants of each job. */
	readonly gaits: Record<"run" | "sprint" | "dribble" | "findSpace" | "shunKeeper", Physique>;
}

export function profileOf(id: string, footballer: Footballer, squad: PitchTeam): Profile {
	const { mass, maxForce, topSpeed, slowingSeconds, responseSeconds } = footballer;
	const { personalSpace, push, sidestep, dribbleShare } = footballer;
	const { onTheBall, corners } = squad;
	const gait = (wants: Partial<Physique>): Physique => ({
		mass,
		maxForce,
		topSpeed,
		slowingSeconds,
		responseSeconds,
		personalSpace,
		push,
		sidestep,
		...wants,
	});
	return {
		id,
		footballer,
		squad,
		lagSeconds: (topSpeed * mass) / maxForce / 2,
		gaits: {
			run: gait({}),
			sprint: gait({ slowingSeconds: responseSeconds }),
			dribble: gait({
				topSpeed: topSpeed * dribbleShare,
				personalSpace: onTheBall.dodgeRoom,
				push: onTheBall.dodgePush,
			}),
			findSpace: gait({ personalSpace: corners.room, push: corners.push }),
			shunKeeper: gait({ personalSpace: corners.keeperRoom, push: corners.keeperPush }),
		},
	};
}
