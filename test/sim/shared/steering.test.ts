import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Neighbours } from "../../../sim/shared/neighbours.ts";
import { arrive, bodyAt, brake, move, separate, sidestep } from "../../../sim/shared/steering.ts";

const RUNNER = {
	mass: 50,
	maxForce: 500,
	topSpeed: 8,
	slowingSeconds: 1,
	responseSeconds: 0.25,
	personalSpace: 4,
	push: 100,
	sidestep: 0.5,
};
const ORIGIN = { x: 0, y: 0 };
const forceOn = (body) => ({ x: body.forceX, y: body.forceY });
const speedOf = (body) => Math.hypot(body.velocityX, body.velocityY);

function pushed(body, physique, others) {
	const crowd = [body, ...others];
	const neighbours = new Neighbours();
	neighbours.place(crowd, physique.personalSpace);
	separate(body, physique, neighbours);
	return body;
}

describe("moving", () => {
	test("a force changes velocity by force ÷ mass × time, and is then spent", () => {
		const body = { ...bodyAt(ORIGIN), forceX: 100, forceY: -200 };
		move(body, RUNNER, 0.5);
		expect(body).toEqual({ x: 0.5, y: -1, velocityX: 1, velocityY: -2, forceX: 0, forceY: 0 });
	});

	test("twice the mass takes twice as long to turn round", () => {
		const ticksToTurn = (mass) => {
			const body = { ...bodyAt(ORIGIN), velocityX: 5 };
			let ticks = 0;
			for (; body.velocityX > 0; ticks++) {
				arrive(body, { ...RUNNER, mass }, { x: -100, y: 0 });
				move(body, { ...RUNNER, mass }, 1 / 16);
			}
			return ticks;
		};
		expect([ticksToTurn(50), ticksToTurn(100)]).toEqual([8, 16]);
	});

	test("braking stops a body dead", () => {
		const body = { ...bodyAt(ORIGIN), velocityX: 3, velocityY: 4 };
		for (let tick = 0; tick < 11; tick++) {
			brake(body, RUNNER, 0.05);
			move(body, RUNNER, 0.05);
		}
		expect(speedOf(body)).toBeCloseTo(0, 12);
	});
});

describe("arrival", () => {
	test("a body reaches top speed on the way, and comes to rest on its target", () => {
		const body = bodyAt(ORIGIN);
		const speeds = Array.from({ length: 400 }, () => {
			arrive(body, RUNNER, { x: 30, y: 40 });
			move(body, RUNNER, 0.05);
			return speedOf(body);
		});
		expect(Math.max(...speeds)).toBeCloseTo(8, 3);
		expect([body.x, body.y, speedOf(body)]).toEqual([30, 40, 0].map((n) => expect.closeTo(n, 3)));
	});

	test("a body at rest on its target feels no force", () => {
		const body = bodyAt(ORIGIN);
		arrive(body, RUNNER, ORIGIN);
		expect(forceOn(body)).toEqual(ORIGIN);
	});
});

describe("separation", () => {
	test("pushes fall off with distance, and add up", () => {
		const others = [
			{ x: 1, y: 0 },
			{ x: 0, y: -2 },
		];
		expect(forceOn(pushed(bodyAt(ORIGIN), RUNNER, others))).toEqual({ x: -100, y: 50 });
	});

	test("it reaches the edge of personal space and no further", () => {
		expect(pushed(bodyAt(ORIGIN), RUNNER, [{ x: 4, y: 0 }]).forceX).toBe(-25);
		expect(pushed(bodyAt(ORIGIN), RUNNER, [{ x: 4.001, y: 0 }]).forceX).toBe(0);
	});

	test("a neighbour on the very same spot gives no push", () => {
		expect(forceOn(pushed(bodyAt(ORIGIN), RUNNER, [ORIGIN]))).toEqual(ORIGIN);
	});
});

describe("sidestepping", () => {
	const forceWith = (other, target = { x: 20, y: 0 }) => {
		const body = pushed(bodyAt(ORIGIN), RUNNER, [other]);
		sidestep(body, RUNNER, target);
		return forceOn(body);
	};

	test("it goes round on the side that it is pushed to, or else on its right", () => {
		expect(forceWith({ x: 1, y: 1 })).toEqual({ x: -50, y: -75 });
		expect(forceWith({ x: 1, y: 0 })).toEqual({ x: -100, y: 50 });
	});

	test("it adds nothing for someone behind, or once the target is near", () => {
		expect(forceWith({ x: -1, y: 0 })).toEqual({ x: 100, y: 0 });
		expect(forceWith({ x: 1, y: 0 }, { x: 4, y: 0 })).toEqual({ x: -100, y: 0 });
	});
});

describe("the force budget", () => {
	test("a later force gets only what earlier ones left", () => {
		const body = pushed(bodyAt(ORIGIN), RUNNER, [{ x: 0, y: -0.5 }]);
		arrive(body, RUNNER, { x: 100, y: 0 });
		expect(forceOn(body)).toEqual({ x: 300, y: 200 });
	});

	test("no mix of forces passes the budget, or takes a body past its top speed", () => {
		const along = fc.double({ min: -6, max: 6, noNaN: true });
		const point = fc.record({ x: along, y: along });
		fc.assert(
			fc.property(fc.array(point), point, point, (others, target, velocity) => {
				const body = { ...bodyAt(ORIGIN), velocityX: velocity.x, velocityY: velocity.y };
				arrive(pushed(body, RUNNER, others), RUNNER, target);
				expect(Math.hypot(body.forceX, body.forceY)).toBeLessThanOrEqual(500 + 1e-9);
				move(body, RUNNER, 0.5);
				expect(speedOf(body)).toBeLessThanOrEqual(8 + 1e-9);
			}),
		);
	});
});
