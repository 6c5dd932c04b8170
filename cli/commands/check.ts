import { isError } from "../../core/problem.ts";
import { succeed } from "../../core/result.ts";
import type { Subcommand } from "../command.ts";
import { openContent } from "../content.ts";
import { EXIT } from "../outcome.ts";
import { counted, problemLine } from "../print.ts";

export const command: Subcommand = {
	declare: (syntax) => syntax.addHelpText("after", "\nExits with 1 if there is any error."),

	async run(call) {
		const opened = await openContent(call);
		if (!opened.ok) return opened;
		const { problems } = opened.value.compilation;
		const collections = [...opened.value.compilation.collections.values()];
		const files = new Set(collections.flatMap((collection) => collection.files)).size;
		const records = collections.reduce((sum, collection) => sum + collection.records.size, 0);
		const errors = problems.filter(isError).length;
		const verdict =
			problems.length === 0
				? "no problems"
				: `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}`;
		const summary = `Checked ${counted(records, "record")} in ${counted(files, "file")}: ${verdict}.`;
		return succeed({
			text: [...problems.map(problemLine), summary].join("\n"),
			json: { files, records, problems },
			status: errors > 0 ? EXIT.contentAtFault : EXIT.fine,
		});
	},
};
