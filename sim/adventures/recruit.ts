import type { Moment, Verdict } from "./moment.ts";
import { newMinion } from "./record.ts";
import { refuse } from "./refuse.ts";

export function recruit({ book, record, now }: Moment, template: string): Verdict {
	const minion = newMinion(book, template, now);
	if (!minion) return refuse({ reason: "unknown-minion" });
	if (record.minions.some((owned) => owned.template === template)) {
		return refuse({ reason: "already-owned" });
	}
	return {
		result: { kind: "recruited", minion: template },
		changes: { minions: [...record.minions, minion] },
	};
}
