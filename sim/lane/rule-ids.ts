/** The decisions that the units of a lane report to a trace, and what a designer would call each. */
export const LANE_RULES = {
	"lane.controlled": "Obeys a control effect",
	"lane.give-up": "Gives up a chase",
	"lane.keep-target": "Keeps its target",
	"lane.acquire": "Takes a new target",
	"lane.next-waypoint": "Turns at a waypoint",
	"lane.walk": "Walks down the lane",
	"lane.idle": "Stands idle",
	"lane.squeeze": "Squeezes past others",
	"lane.interrupt.control": "Is hit by a control effect",
	"lane.interrupt.call-for-help": "Hears a call for help",
	"lane.interrupt.collision": "Bumps into a minion",
	"lane.interrupt.target-died": "Sees its target die",
	"lane.lost-sight": "Loses its target in brush",
	"lane.first.asleep": "First wave: marches asleep",
	"lane.first.wake": "First wave: wakes",
	"lane.first.wide-search": "First wave: searches wide",
	"lane.first.distribute": "First wave: shares out targets",
	"lane.first.skip-casters": "First wave: passes over casters",
	"lane.first.allow-casters": "First wave: accepts casters",
	"lane.first.no-ally-collision": "First wave: passes through an ally",
	"lane.first.radio-silence": "First wave: keeps radio silence",
	"lane.first.off.champion-target": "First wave ends: it targets a champion",
	"lane.first.off.champion-call": "First wave ends: a champion hits an ally",
	"lane.first.off.target-died": "First wave ends: its target dies",
	"lane.region.no-acquire": "Ignores an enemy in a forbidden region",
	"lane.region.keep": "Keeps a target in a forbidden region",
	"lane.region.drop": "Stands in a forbidden region",
	"lane.champion.order": "A champion takes an order",
	"lane.champion.cast": "A champion casts",
	"lane.champion.retreat": "A champion retreats",
	"lane.champion.escort": "A champion escorts",
} as const;

export type LaneRule = keyof typeof LANE_RULES;

export function isLaneRule(rule: string): rule is LaneRule {
	return Object.hasOwn(LANE_RULES, rule);
}
