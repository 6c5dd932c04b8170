import type { Problem } from "../problem.ts";

/** Why a run stopped. Where a project's script is to blame, `problem` says where in it. */
export class RunFailure extends Error {
	readonly problem: Problem | undefined;

	constructor(message: string, problem?: Problem) {
		super(message);
		this.problem = problem;
	}
}
