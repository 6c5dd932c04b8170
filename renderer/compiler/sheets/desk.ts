import type { Compilations } from "../compilations.ts";

export class SheetDesk {
	readonly compilations: Compilations;

	constructor(compilations: Compilations) {
		this.compilations = compilations;
	}
}
