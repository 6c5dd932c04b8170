import {
	type AgentView,
	add,
	BUILT_IN_MODULES,
	direction,
	type FlowTools,
	type Intent,
	scale,
} from "muster/sim";

/** Shelters behind the healthiest ally in view. With no ally better off than itself, it just escapes. */
export default function seekAlly(view: AgentView, tools: FlowTools): Intent {
	const { self, allies } = view;
	// Allies come in order of id, which settles a tie.
	const [ally] = allies.toSorted((a, b) => b.health - a.health);
	const enemy = tools.target();
	if (!enemy || !ally || ally.health <= self.health)
		return BUILT_IN_MODULES.survive.escape(view, tools);

	const behind = scale(direction(enemy.at, ally.at), self.settings.shelterDistance ?? 3);
	tools.report?.("studio.seek-ally", {
		ally: ally.id,
		enemy: enemy.id,
		why: `sheltered behind ${ally.id}`,
	});
	return { kind: "move", to: add(ally.at, behind) };
}
