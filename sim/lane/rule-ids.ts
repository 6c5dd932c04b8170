/** The decisions that lane minions report to a trace. */
export const LANE_RULES = [
	"lane.give-up",
	"lane.keep-target",
	"lane.acquire",
	"lane.next-waypoint",
	"lane.walk",
	"lane.idle",
	"lane.interrupt.call-for-help",
	"lane.interrupt.collision",
	"lane.interrupt.target-died",
	"lane.first.asleep",
	"lane.first.wake",
	"lane.first.wide-search",
	"lane.first.distribute",
	"lane.first.skip-casters",
	"lane.first.allow-casters",
	"lane.first.radio-silence",
	"lane.first.off.target-died",
] as const;

export type LaneRule = (typeof LANE_RULES)[number];
