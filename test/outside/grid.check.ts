import { expect, test } from "vitest";
import { openProject } from "../../host/open-project.ts";
import { GridDesk } from "../../renderer/compiler/grid/desk.ts";
import { scratchFolder } from "../scratch-folder.ts";
import { GAMES } from "./projects.ts";

test.each(GAMES)(
	"every grid of $name, copied and pasted over itself, changes nothing",
	({ copy }) => {
		const { compilation } = openProject(copy(scratchFolder())).value;
		const desk = new GridDesk({ now: () => compilation, saved: () => compilation });
		for (const [collection, { records }] of compilation.collections) {
			const query = { collection, sort: undefined, search: "", filters: [], serial: 0 };
			const { rows, columns } = desk.look(query, 0, records.size);
			expect(rows).toHaveLength(records.size);
			const onward = columns.map(({ name }) => name);
			const all = { first: 0, last: records.size - 1, columns: onward };
			for (const withHeader of [false, true]) {
				const text = desk.copy(query, all, withHeader);
				expect(desk.edit(query, all, { kind: "paste", text, onward }), collection).toMatchObject({
					value: { changes: [], report: expect.stringMatching(/^Pasted [\d,]+ rows?( by id)?$/) },
				});
			}
		}
	},
);
