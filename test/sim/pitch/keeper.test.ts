import { describe, expect, test } from "vitest";
import { gap, roversWith, watch, watchEdited } from "./sample.ts";

const unchanged = () => {};

test("keeper.position: in run-on-goal it stands off its line, between the ball and the goal", () => {
	const { at, ballAt } = watch("run-on-goal");
	const [keeper, ball] = [at(30, "orange-keeper"), ballAt(30)];
	expect(gap(keeper, { x: 30, y: 0 })).toBeCloseTo(2.2, 1);
	expect(keeper.y / (30 - keeper.x)).toBeCloseTo(ball.y / (30 - ball.x), 1);
	expect(keeper.y).toBeGreaterThan(0.6);
});

describe("save-and-throw", () => {
	const { fired, at, ballAt, simulation, states } = watch("save-and-throw");
	const [touch] = fired("pitch.touch");
	const [throwOut] = fired("pitch.keeper.distribute");
	const goesFor = (right) =>
		watchEdited("save-and-throw", (it) => (it.ball.right = right)).decisions.some(
			({ rule, tick }) => rule === "pitch.keeper.save" && tick < 10,
		);

	test("keeper.save: after its reaction time it moves across to the ball's path, and holds it", () => {
		expect(fired("pitch.keeper.save")[0].tick).toBe(5);
		expect(at(touch.tick, "blue-keeper").y).toBeGreaterThan(1.4);
		expect(touch).toMatchObject({ subject: "blue-keeper", facts: { outcome: "catches" } });
		expect(simulation.metrics(states.at(-1))).toMatchObject({ blueSaves: 1, orangeGoals: 0 });
	});

	test("it goes for a ball exactly the margin wide of the post, and no wider", () => {
		expect([goesFor(4.5), goesFor(4.51)]).toEqual([true, false]);
	});

	test("a keeper too slow to react is beaten", () => {
		const edits = {
			"footballers/goalkeeper.json": (it) =>
				Object.assign(it, { reactionSeconds: 2, topSpeed: 0.5 }),
		};
		const run = watchEdited("save-and-throw", unchanged, { edits });
		expect(run.states.at(-1).sides[1].tally.goals).toBe(1);
	});

	test.each([
		[1, "corner"],
		[0, undefined],
	])("with a tipped share of %d, a ball too hot to hold leads to: %s", (tipShare, restart) => {
		const run = watchEdited("save-and-throw", unchanged, {
			edits: {
				...roversWith("keeping", { tipShare }),
				"footballers/goalkeeper.json": (it) => (it.controlSpeed = 1),
				"pitches/park.json": (it) => (it.reboundShare = 1),
			},
		});
		const [{ tick, facts }] = run.fired("pitch.touch");
		expect(facts.outcome).toBe("parries");
		expect(run.ballAt(tick + 1).velocityX > 0).toBe(tipShare === 0);
		expect(run.ballAt(tick + 14).status.restart).toBe(restart);
	});

	test("keeper.distribute: after its hold, the ball goes to a free team-mate", () => {
		const { tick, facts } = throwOut;
		const receiver = at(tick, facts.to);
		expect(tick - touch.tick).toBe(60);
		for (const opponent of states[tick].sides[1].players) {
			expect(gap(opponent, receiver)).toBeGreaterThanOrEqual(5);
		}
		expect(ballAt(fired("pitch.touch")[1].tick + 1).status.carrier).toBe(facts.to);
	});

	test("of the free, the best placed gets it, and with nobody free the one with most room", () => {
		const choice = (freeRoom) => {
			const onTheBall = { roomWorth: 0, whim: 0, caution: 0 };
			const edits = {
				"teams/rovers.json": (it) => Object.assign(it, { onTheBall, keeping: { freeRoom } }),
			};
			const run = watchEdited("save-and-throw", unchanged, { edits });
			return run.fired("pitch.keeper.distribute")[0].facts;
		};
		const { to, candidates } = choice(0);
		const open = candidates.filter(({ refused }) => !refused);
		const [best] = open.toSorted((a, b) => b.worth - a.worth);
		const [roomiest] = candidates.toSorted((a, b) => b.room - a.room);
		expect(to).toBe(best.player);
		expect(choice(best.room).to).toBe(best.player);
		expect(choice(best.room + 1e-9).to).not.toBe(best.player);
		expect(choice(50)).toMatchObject({ to: roomiest.player, isFree: false });
	});

	test("a team-mate with room is not free if it is out of range", () => {
		const edits = roversWith("onTheBall", { passRange: 1 });
		const { facts } = watchEdited("save-and-throw", unchanged, { edits }).fired(
			"pitch.keeper.distribute",
		)[0];
		expect(facts.candidates.some(({ room }) => room >= 5)).toBe(true);
		expect(facts.isFree).toBe(false);
	});

	test("while it holds the ball, its own grid comes to it and the other goes to the halfway line", () => {
		expect(states[touch.tick + 1].sides.map(({ gridForward }) => gridForward)).toEqual([-16.5, 0]);
	});

	test("the keeper comes out for a loose ball only in its area, and only if it is first there", () => {
		const comesOut = (forward, positions = []) =>
			watchEdited("save-and-throw", (it) => {
				it.ball = { kind: "rolling", forward, right: 0 };
				it.orange.positions = positions;
				it.orange.gridForward = -16;
				it.blue.gridForward = 16;
			}).at(12, "blue-keeper").x > -27.5;
		const poacher = [{ player: 5, forward: 17, right: 0 }];
		expect([comesOut(21), comesOut(20.9), comesOut(21, poacher)]).toEqual([true, false, false]);
	});
});
