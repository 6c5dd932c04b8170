import type { Neighbours } from "./neighbours.ts";
import { distance, type Vector } from "./vector.ts";

/**
 * Something with mass, as it is now. Plain numbers changed in place: a step allocates nothing,
 * and a body serves as the `Vector` of its own position.
 */
export interface Body {
	x: number;
	y: number;
	velocityX: number;
	velocityY: number;
	/** The sum of the forces since the last `move`. */
	forceX: number;
	forceY: number;
}

/** What a body is made of. Any consistent units will do. */
export interface Physique {
	readonly mass: number;
	/** The force budget. Forces spend it in the order they are applied, so apply the urgent first. */
	readonly maxForce: number;
	readonly topSpeed: number;
	/** It wants the speed that would cover the distance left in this time. */
	readonly slowingSeconds: number;
	/** It pushes hard enough to reach the velocity that it wants in this time. */
	readonly responseSeconds: number;
	readonly personalSpace: number;
	/** The push from a neighbour at distance 1. It falls off as 1 / distance. */
	readonly push: number;
	/** The share of a push from straight ahead that it adds sideways, to get round. */
	readonly sidestep: number;
}

export function bodyAt({ x, y }: Vector): Body {
	return { x, y, velocityX: 0, velocityY: 0, forceX: 0, forceY: 0 };
}

/**
 * Pushes away from each of the points placed in `neighbours` that is within personal space.
 * One on the very same spot, such as the body itself, gives no direction and so no push.
 */
export function separate(body: Body, physique: Physique, neighbours: Neighbours): void {
	const count = neighbours.search(body, physique.personalSpace);
	const { x, y } = body;
	let awayX = 0;
	let awayY = 0;
	for (let n = 0; n < count; n++) {
		const dx = x - neighbours.foundX(n);
		const dy = y - neighbours.foundY(n);
		const gapSquared = dx * dx + dy * dy;
		if (gapSquared === 0) continue;
		awayX += dx / gapSquared;
		awayY += dy / gapSquared;
	}
	spend(body, physique, awayX * physique.push, awayY * physique.push);
}

/**
 * Turns the pushes so far aside where they oppose the way to `target`: without it, a body that meets
 * another head-on stalls there. It goes the way it is already pushed, or else to its right.
 */
export function sidestep(body: Body, physique: Physique, target: Vector): void {
	const gap = distance(body, target);
	// This near, whoever is in the way shares the target, and there is nothing to get round.
	if (gap <= physique.personalSpace) return;
	const aheadX = (target.x - body.x) / gap;
	const aheadY = (target.y - body.y) / gap;
	const against = -(body.forceX * aheadX + body.forceY * aheadY);
	if (against <= 0) return;
	const isPushedLeft = body.forceY * aheadX - body.forceX * aheadY < 0;
	const rightward = (isPushedLeft ? -against : against) * physique.sidestep;
	spend(body, physique, -aheadY * rightward, aheadX * rightward);
}

/** Pulls toward `target`: at top speed from afar, easing off to stop there. */
export function arrive(body: Body, physique: Physique, target: Vector): void {
	const dx = target.x - body.x;
	const dy = target.y - body.y;
	const gap = Math.sqrt(dx * dx + dy * dy);
	const seconds = Math.max(physique.slowingSeconds, gap / physique.topSpeed);
	const effort = physique.mass / physique.responseSeconds;
	const forceX = (dx / seconds - body.velocityX) * effort;
	const forceY = (dy / seconds - body.velocityY) * effort;
	spend(body, physique, forceX, forceY);
}

/** Stops within `seconds`, or as soon after as the budget allows. */
export function brake(body: Body, physique: Physique, seconds: number): void {
	const effort = physique.mass / seconds;
	spend(body, physique, -body.velocityX * effort, -body.velocityY * effort);
}

/** Lets the summed forces act for `seconds`, and clears them. */
export function move(body: Body, physique: Physique, seconds: number): void {
	const velocityX = body.velocityX + (body.forceX / physique.mass) * seconds;
	const velocityY = body.velocityY + (body.forceY / physique.mass) * seconds;
	const share = shareWithin(physique.topSpeed, velocityX, velocityY);
	body.velocityX = velocityX * share;
	body.velocityY = velocityY * share;
	body.x += body.velocityX * seconds;
	body.y += body.velocityY * seconds;
	body.forceX = 0;
	body.forceY = 0;
}

/** Adds as much of a force as the budget has left. */
function spend(body: Body, physique: Physique, x: number, y: number): void {
	const spent = Math.sqrt(body.forceX * body.forceX + body.forceY * body.forceY);
	const share = shareWithin(Math.max(0, physique.maxForce - spent), x, y);
	body.forceX += x * share;
	body.forceY += y * share;
}

/** What to multiply a vector by so that it is no longer than `limit`. */
function shareWithin(limit: number, x: number, y: number): number {
	const lengthSquared = x * x + y * y;
	return lengthSquared > limit * limit ? limit / Math.sqrt(lengthSquared) : 1;
}
