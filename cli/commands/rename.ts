import {
	errorsFromRenaming,
	planRename,
	type RenameOptions,
} from "../../core/references/rename.ts";
import { blindSpotFor } from "../../core/references/targets.ts";
import type { Subcommand } from "../command.ts";
import { type EditOptions, editContent, forceOption } from "../edit.ts";
import { blameContent } from "../outcome.ts";
import { problemsHiding, recordAddressed } from "../record-argument.ts";

export const command: Subcommand<EditOptions & RenameOptions> = {
	declare: (syntax) =>
		syntax
			.argument("<record>", "collection/id")
			.argument("<new-id>", "what to call it")
			.option("--keep-old-id", "list the old id in $formerIds, so that shipped saves still find it")
			.addOption(forceOption()),

	run(call) {
		const [address = "", id = ""] = call.args;
		return editContent(
			call,
			(compilation) => {
				const record = recordAddressed(compilation, address);
				if (!record.ok) return record;
				const changes = planRename(compilation, record.value, id, call.options);
				if (changes.ok) return changes;
				const blindSpot = blindSpotFor(compilation, record.value.collection);
				return blameContent(changes.message, problemsHiding(compilation, blindSpot));
			},
			errorsFromRenaming,
		);
	},
};
