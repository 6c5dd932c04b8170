// The sample games. Each is one kind of scenario in the sample project, and all that those reach.
export const SAMPLE_GAMES = [
	{
		template: "lane",
		title: "Lane",
		summary: "Waves of minions march, pick their targets and fight under turrets.",
	},
	{
		template: "arena",
		title: "Arena",
		summary: "Agents gather shards, attack and flee, each by its own preferences.",
	},
	{
		template: "pitch",
		title: "Pitch",
		summary: "Two teams keep their formations, pass, tackle and shoot.",
	},
	{
		template: "adventures",
		title: "Adventures",
		summary: "Minions go on timed trips, level up and bring back rewards.",
	},
] as const;

export const TEMPLATES = [...SAMPLE_GAMES.map(({ template }) => template), "empty"] as const;

export type Template = (typeof TEMPLATES)[number];

export function templateCalled(name: unknown): Template | undefined {
	return TEMPLATES.find((template) => template === name);
}
