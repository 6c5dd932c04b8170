import type { Compilations } from "../compilations.ts";

export class DerivedDesk {
	readonly compilations: Compilations;

	constructor(compilations: Compilations) {
		this.compilations = compilations;
	}
}
