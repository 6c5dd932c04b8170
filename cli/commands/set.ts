import { parseLiteral } from "../../core/json/parse.ts";
import { parseAddress } from "../../core/project/address.ts";
import { refuse } from "../../core/result.ts";
import { changesToSet } from "../changes.ts";
import type { Subcommand } from "../command.ts";
import { type EditOptions, editContent, forceOption } from "../edit.ts";

export const command: Subcommand<EditOptions> = {
	declare: (syntax) =>
		syntax
			.argument("<address>", "collection/id or collection/id#/json/pointer")
			.argument("<json>", `the new value, such as 12, true, '"some text"' or '{"id": "axe"}'`)
			.addOption(forceOption()),

	run(call) {
		const [addressText = "", json = ""] = call.args;
		const address = parseAddress(addressText);
		if (!address.ok) return address;
		const value = parseLiteral(json);
		if (!value.ok) {
			const hint = /^\p{L}/u.test(json) ? ` In a shell: '${JSON.stringify(json)}'` : "";
			return refuse(`The value can't be read. ${value.message}${hint}`);
		}
		return editContent(call, (content) => changesToSet(content, address.value, value.value));
	},
};
