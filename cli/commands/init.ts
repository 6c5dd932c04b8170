import { basename, relative, resolve } from "node:path";
import { Option } from "commander";
import { usualChoices } from "../../core/adopt/findings.ts";
import { TEMPLATES, type Template } from "../../core/adopt/templates.ts";
import { PROJECT_FILE } from "../../core/project/project.ts";
import { type Result, refuse, succeed } from "../../core/result.ts";
import { counted } from "../../core/schema/words.ts";
import { addFiles, obstacleTo } from "../../host/adopt/add-files.ts";
import { lookAtFolder, templateFiles } from "../../host/adopt/new-project.ts";
import type { Subcommand } from "../command.ts";
import { findingsText } from "../findings-report.ts";

interface Options {
	readonly template?: Template;
	readonly dryRun?: boolean;
}

interface Start {
	readonly files: ReadonlyMap<string, string>;
	readonly text: string;
	readonly json: object;
}

export const command: Subcommand<Options> = {
	declare: (syntax) =>
		syntax
			.argument("[dir]", "the folder (default: the working folder)")
			.addOption(
				new Option("--template <name>", "start from a sample game, or empty").choices(TEMPLATES),
			)
			.option("--dry-run", "say what would be written, and write nothing")
			.addHelpText("after", "\nNo file that is already there is changed."),

	run({ args: [named], options: { template, project, dryRun = false }, workingFolder }) {
		const folder = resolve(workingFolder, named ?? project ?? ".");
		const start = template ? fromTemplate(folder, template) : fromContent(folder);
		if (!start.ok) return start;
		const { files, text, json } = start.value;
		const obstacle = obstacleTo(folder, files.keys());
		if (obstacle) return refuse(`${obstacle} Nothing was written.`);
		const added = dryRun ? undefined : addFiles(folder, files);
		if (added && !added.ok) return added;

		const others =
			files.size > 1 ? ` and ${counted(files.size - 1, template ? "other file" : "schema")}` : "";
		const way = relative(workingFolder, folder);
		const open = ["muster open", /^[\w./\\-]*$/.test(way) ? way : `"${way}"`].join(" ").trim();
		const ending = dryRun
			? `Would write ${PROJECT_FILE}${others} in ${folder}. Nothing was written.`
			: `Wrote ${PROJECT_FILE}${others} in ${folder}. Next: ${open}`;
		return succeed({
			text: `${text}\n\n${ending}`,
			json: { folder, dryRun, written: [...files.keys()], ...json },
		});
	},
};

function fromContent(folder: string): Result<Start> {
	const adoption = lookAtFolder(folder);
	if (!adoption.ok) return adoption;
	const { findings, filesFor } = adoption.value;
	return succeed({
		files: filesFor(usualChoices(findings)),
		text: findingsText(findings),
		json: findings,
	});
}

function fromTemplate(folder: string, template: Template): Result<Start> {
	const name = basename(folder) || "My game";
	const files = templateFiles(folder, template, name);
	if (!files.ok) return files;
	const text =
		template === "empty" ? "An empty project." : `The ${template} sample, with its scenarios.`;
	return succeed({ files: files.value, text, json: { name, template } });
}
