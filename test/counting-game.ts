// A project with the smallest kind of simulation of its own, for tests to break.

const MEMBERS = {
	tickSeconds: "tickSeconds: 1",
	maxTicks: "maxTicks: scenario.ticks",
	bounds: "bounds: { min: { x: 0, y: 0 }, max: { x: 1, y: 1 } }",
	legend: "legend: []",
	steerable: "steerable: false",
	start: "start: (seed: number) => ({ tick: 0, seed })",
	step: "step(state) { state.tick++; }",
	isOver: "isOver: () => false",
	metrics: "metrics: ({ seed }) => ({ seed })",
	draw: "draw() {}",
	explain: 'explain: () => ""',
};

/** `top` goes before the export, and each of `members` in place of the one with its name. */
export function countingScript(members = {}, top = "") {
	const lines = Object.values({ ...MEMBERS, ...members }).filter(Boolean);
	return `${top}\nexport default (content, scenario) => ({\n\t${lines.join(",\n\t")},\n});\n`;
}

export function countingGame(files = {}, settings = {}) {
	return {
		"muster.json": {
			format: 1,
			collections: {
				prizes: { files: "prizes.json", recordSchema: "prize.json", records: "/*", id: "$key" },
				scenarios: { files: "scenarios/*.json", recordSchema: "muster:scenario" },
			},
			simulations: { count: { script: "code/count.ts", schema: "count.json" } },
			...settings,
		},
		"prize.json": { properties: { worth: { type: "number", default: 7 } } },
		"prizes.json": { cup: {} },
		"count.json": {
			properties: { ticks: { type: "integer", default: 3 }, prize: { "x-ref": "prizes" } },
		},
		"scenarios/three.json": { id: "three", kind: "count" },
		"code/count.ts": countingScript(),
		...files,
	};
}

/** The number of the first line that holds `words`. */
export function lineWith(text, words) {
	return text.split("\n").findIndex((line) => line.includes(words)) + 1;
}
