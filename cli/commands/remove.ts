import { parseAddress } from "../../core/project/address.ts";
import { changesToRemove } from "../changes.ts";
import type { Subcommand } from "../command.ts";
import { type EditOptions, editContent, forceOption } from "../edit.ts";

export const command: Subcommand<EditOptions> = {
	declare: (syntax) =>
		syntax
			.argument("<address>", "collection/id or collection/id#/json/pointer")
			.addOption(forceOption()),

	run(call) {
		const address = parseAddress(call.args[0] ?? "");
		if (!address.ok) return address;
		return editContent(call, (content) =>
			changesToRemove(content, address.value, call.options.force),
		);
	},
};
