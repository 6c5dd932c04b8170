import { expect, test } from "vitest";
import { withSkills } from "../../../sim/arena/skills.ts";
import { CONTENT } from "../sample.ts";
import { play } from "./play.ts";

const hunter = CONTENT.agents.find(({ id }) => id === "hunter");
const skill = (stat: string, add: number, multiply: number) => ({
	changes: [{ stat, add, multiply }],
	modules: {},
});

test.each([
	"health",
	"recovery",
	"speed",
	"visionRange",
	"collectRange",
	"collectSeconds",
	"collectCooldownSeconds",
])("a skill changes %s and nothing else", (stat) => {
	const changed = { ...hunter, [stat]: (hunter[stat] + 1) * 2 };
	expect(withSkills(hunter, [skill(stat, 1, 2)])).toEqual(changed);
});

test.each([
	["damage", "damage"],
	["attackRange", "range"],
	["attackCooldownSeconds", "cooldownSeconds"],
])("a change to %s reaches every attack", (stat, field) => {
	const attacks = hunter.attacks.map((attack) => ({ ...attack, [field]: attack[field] * 2 }));
	expect(withSkills(hunter, [skill(stat, 0, 2)])).toEqual({ ...hunter, attacks });
});

test("additions come before factors, whichever skill has them", () => {
	expect(withSkills(hunter, [skill("health", 0, 2), skill("health", 40, 1)]).health).toBe(280);
});

test("health stops at 1, and other stats at 0", () => {
	const drained = withSkills(hunter, [skill("health", -500, 1), skill("speed", -500, 1)]);
	expect(drained).toMatchObject({ health: 1, speed: 0 });
});

test("a skill bought for the match changes how that entrant plays", () => {
	const run = play("preference-stack", { entrants: { 0: { skills: ["glass-cannon"] } } });
	expect(run.agent("blue-hunter-1").fullHealth).toBe(70);
	expect(run.changesIn("orange-near-1", "health")[0]).toEqual([5, -12]);
});

test("a skill that is both its own and bought counts once", () => {
	const skills = ["thick-skin"];
	const run = play("exploring", { "agents/hunter": { skills }, entrants: { 0: { skills } } });
	expect(run.agent("blue-hunter-1").fullHealth).toBe(140);
});

test("the order in which skills are listed changes no figure, to the last bit", () => {
	const healthWith = (skills) =>
		play("calm", {
			"skills/eagle-eye": skill("health", 0, 1.1),
			"skills/thick-skin": skill("health", 0, 1.3),
			entrants: { 0: { agent: "hunter", skills } },
		}).agent("blue-hunter-1").fullHealth;
	expect(100 * 1.1 * 1.3).not.toBe(100 * 1.3 * 1.1);
	expect(healthWith(["thick-skin", "eagle-eye"])).toBe(healthWith(["eagle-eye", "thick-skin"]));
});
