/** The decisions that the arena and its built-in modules report to a trace. */
export const ARENA_RULES = [
	"arena.plan",
	"arena.resolve.knocked-out",
	"arena.resolve.contested",
	"arena.resolve.missed",
	"arena.objective",
	"arena.survive",
	"arena.attack.target",
	"arena.attack.strike",
	"arena.attack.approach",
	"arena.attack.to-collect",
	"arena.collect.gather",
	"arena.collect.approach",
	"arena.collect.to-attack",
	"arena.explore",
	"arena.survive.escape",
	"arena.survive.escape-nearest",
	"arena.survive.calm",
	"arena.skill.bloodthirsty",
] as const;

export type ArenaRule = (typeof ARENA_RULES)[number];
