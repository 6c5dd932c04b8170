import type { Pitch } from "../generated/content.ts";
import { clamp, dot, length, subtract, type Vector } from "../shared/vector.ts";
import type { Ball, PitchState } from "./state.ts";

// The ball stays on the ground and loses speed at a steady rate, so all of its future is known.

export function speedOf({ velocityX, velocityY }: Ball): number {
	return Math.sqrt(velocityX * velocityX + velocityY * velocityY);
}

/** Where it will be if nobody touches it, lines aside. */
export function rolledFor(pitch: Pitch, ball: Ball, seconds: number): Vector {
	const speed = speedOf(ball);
	if (speed === 0) return { x: ball.x, y: ball.y };
	const rolling = Math.min(seconds, speed / pitch.ballSlowing);
	const atFullSpeed = rolling * (1 - (pitch.ballSlowing * rolling) / (2 * speed));
	return { x: ball.x + ball.velocityX * atFullSpeed, y: ball.y + ball.velocityY * atFullSpeed };
}

export function secondsToRest(pitch: Pitch, ball: Ball): number {
	return speedOf(ball) / pitch.ballSlowing;
}

/** How long a ball that leaves at `speed` takes over `metres`, or until it stops short. */
export function secondsToRoll(pitch: Pitch, speed: number, metres: number): number {
	const speedThere = Math.sqrt(Math.max(0, speed * speed - 2 * pitch.ballSlowing * metres));
	return (speed - speedThere) / pitch.ballSlowing;
}

/** The speed to leave at, to have `arrivalSpeed` left after `metres`. */
export function speedToArrive(pitch: Pitch, metres: number, arrivalSpeed: number): number {
	return Math.sqrt(arrivalSpeed * arrivalSpeed + 2 * pitch.ballSlowing * metres);
}

/** The point of the stretch `from`–`to` that is nearest to `point`. */
export function nearestOnPath(from: Vector, to: Vector, point: Vector): Vector {
	const path = subtract(to, from);
	const squared = dot(path, path);
	const share = squared === 0 ? 0 : clamp(dot(subtract(point, from), path) / squared, 0, 1);
	return { x: from.x + path.x * share, y: from.y + path.y * share };
}

export function placeBall(ball: Ball, { x, y }: Vector): void {
	ball.x = x;
	ball.y = y;
}

/** A `heading` of any length will do. With none, the ball stops. */
export function sendBall(ball: Ball, heading: Vector, speed: number): void {
	const size = length(heading);
	ball.velocityX = size === 0 ? 0 : (heading.x / size) * speed;
	ball.velocityY = size === 0 ? 0 : (heading.y / size) * speed;
}

export function setStatus(state: PitchState, ball: Ball, status: Ball["status"]): void {
	ball.status = status;
	ball.sinceTick = state.tick;
}
