import { type Growth, growthOf } from "../../sim/adventures/growth.ts";
import { unmetRequirement } from "../../sim/adventures/requirements.ts";
import type { Adventure, Content } from "../../sim/generated/content.ts";
import type { ContentRule, RecordFault } from "./rule.ts";

export const someMinionCanGo: ContentRule = {
	collection: "adventures",
	check(content) {
		const growths = growthsIn(content);
		return (content.adventures ?? []).flatMap((adventure): RecordFault[] => {
			const { id, requirements } = adventure;
			if (requirements.maxLevel !== undefined && requirements.maxLevel < requirements.minLevel) {
				const message = `The highest level is below the lowest, ${requirements.minLevel}, so no minion can go.`;
				return [{ id, code: "rule", path: ["requirements", "maxLevel"], message }];
			}
			if (growths.length === 0 || growths.some((growth) => canEverGo(adventure, growth))) return [];
			const message =
				"No minion template, at any level, both meets these requirements and holds enough stamina.";
			return [{ id, code: "rule", severity: "warning", path: [], message }];
		});
	},
};

function canEverGo(adventure: Adventure, growth: Growth): boolean {
	return growth.levels.some(
		(level) =>
			level.maxStamina >= adventure.staminaCost && !unmetRequirement(adventure, { growth, level }),
	);
}

/** None while a curve is missing, since that template might be the one that can go. */
function growthsIn(content: Content): Growth[] {
	const { minionTemplates = [], curves = [] } = content;
	const known = new Set(curves.map(({ id }) => id));
	const used = minionTemplates.flatMap(({ experienceCurve, staminaCurve, stats }) => [
		experienceCurve,
		staminaCurve,
		...stats.map(({ curve }) => curve),
	]);
	if (!used.every((id) => known.has(id))) return [];
	return minionTemplates.map((template) => growthOf(content, template));
}
