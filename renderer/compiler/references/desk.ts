import type { Compilations } from "../compilations.ts";

export class ReferenceDesk {
	readonly compilations: Compilations;

	constructor(compilations: Compilations) {
		this.compilations = compilations;
	}
}
