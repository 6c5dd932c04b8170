import type { Compilations } from "../compilations.ts";

export class GridDesk {
	readonly compilations: Compilations;

	constructor(compilations: Compilations) {
		this.compilations = compilations;
	}
}
