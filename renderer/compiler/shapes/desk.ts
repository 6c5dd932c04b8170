import type { Compilations } from "../compilations.ts";

export class ShapeDesk {
	readonly compilations: Compilations;

	constructor(compilations: Compilations) {
		this.compilations = compilations;
	}
}
