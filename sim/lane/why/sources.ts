import { nameOf, rounded } from "../../shared/phrases.ts";
import type { Fact } from "../../shared/trace.ts";
import { type Citation, cite, say, type Wording } from "../../shared/wording.ts";
import type { Kind } from "../kind.ts";
import { unitIdOf } from "../names.ts";
import type { Setup } from "../setup.ts";

type Path = readonly (string | number)[];
type RangeName = "attackRange" | "acquisitionRange" | "wakeUpRange" | "firstAcquisitionRange";

/** The content behind one unit's decisions: each method gives words that lead to their field. */
export class Sources {
	readonly setup: Setup;
	readonly kind: Kind;

	/** `id` is such as `blue-melee-2`. */
	constructor(setup: Setup, id: string) {
		this.setup = setup;
		this.kind = setup.kind(unitIdOf(id));
	}

	unit(text: string | number, ...path: Path): Citation {
		return cite(text, "units", this.kind.unit.id, ...path);
	}

	behaviour(text: string | number, ...path: Path): Citation {
		return cite(text, "behaviours", this.kind.behaviour.id, ...path);
	}

	map(text: string | number, ...path: Path): Citation {
		return cite(text, "maps", this.setup.map.id, ...path);
	}

	scenario(text: string | number, ...path: Path): Citation {
		return cite(text, "scenarios", this.setup.scenario.id, ...path);
	}

	/** Where another range stands in for this one, it leads to that. */
	range(name: RangeName): Citation {
		const value = this.kind[name];
		const fields = [name, "acquisitionRange", "attackRange"] as const;
		return this.unit(value, fields.find((field) => this.kind.unit[field] === value) ?? name);
	}

	/** The range of a search that reached this far. */
	searchRange(range: Fact | undefined): Citation {
		const isUsual = range === this.kind.acquisitionRange;
		return this.range(isUsual ? "acquisitionRange" : "firstAcquisitionRange");
	}

	giveUp(name: "afterSeconds" | "ignoreSeconds"): Citation {
		return this.behaviour(`${this.kind.behaviour.giveUp[name]} s`, "giveUp", name);
	}

	skippingCasters(): Wording {
		return say`its first search ${this.behaviour("skips casters", "firstWave", "skipCasters")}`;
	}

	allowCasters(): Citation {
		const { allowCastersSeconds } = this.kind.behaviour.firstWave;
		return this.behaviour(`${allowCastersSeconds} s`, "firstWave", "allowCastersSeconds");
	}

	retreatShare(): Citation {
		const percent = rounded(100 * this.kind.behaviour.retreatHealthShare);
		return this.behaviour(`${percent}%`, "retreatHealthShare");
	}

	/** How many enemies a search weighs. */
	candidates(): Citation {
		return this.behaviour(this.kind.behaviour.pathing.candidates, "pathing", "candidates");
	}

	escortGap(): Citation {
		return this.behaviour(this.kind.behaviour.escortGap, "escortGap");
	}

	ability(index: Fact | undefined, name: "range" | "seconds" | "cooldownSeconds"): Citation {
		const value = this.kind.unit.abilities?.[Number(index)]?.[name] ?? 0;
		return this.unit(name === "range" ? value : `${value} s`, "abilities", Number(index), name);
	}

	/** A rank that its behaviour does not list leads to the list. */
	rank(rank: Fact | undefined): Citation {
		const ranks: readonly unknown[] = this.kind.behaviour.callForHelp.ranks;
		const place = ranks.indexOf(rank);
		return this.behaviour(nameOf(rank), "callForHelp", "ranks", ...(place < 0 ? [] : [place]));
	}

	/** "the river". */
	region(index: Fact | undefined): Citation {
		const kind = this.setup.map.regions[Number(index)]?.kind;
		return this.map(`the ${nameOf(kind)}`, "regions", Number(index));
	}

	brush(index: Fact | undefined): Citation {
		return this.map("the brush", "brush", Number(index));
	}

	waypoint(lane: Fact | undefined, waypoint: Fact | undefined): Citation | string {
		if (typeof waypoint !== "number") return "the enemy nexus";
		return this.map(`waypoint ${waypoint}`, "lanes", Number(lane), "waypoints", waypoint - 1);
	}
}
