import { addressOf } from "../../core/project/address.ts";
import { openProject } from "../../host/open-project.ts";
import { expect, test } from "../app/fixture.ts";
import { contentOf, GAMES } from "./projects.ts";

const sizeOf = ({ value }) => JSON.stringify(value).split(/[,[{]/).length;

for (const { name, copy } of GAMES) {
	test(`going through the largest record of each collection of ${name} changes nothing`, async ({
		launch,
	}) => {
		const app = await launch({ prepare: copy });
		const before = contentOf(app.folder);
		const form = app.page.getByRole("form");
		for (const { records } of openProject(app.folder).value.compilation.collections.values()) {
			const largest = [...records.values()].reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
			await app.openRecord(addressOf(largest));
			const visited = await form.evaluate((element) => {
				const boxes = [...element.querySelectorAll("input, textarea, select")].slice(0, 40);
				for (const box of boxes) box.focus();
				boxes.at(-1)?.blur();
				return boxes.length;
			});
			expect(visited).toBeGreaterThan(0);
		}
		await expect(app.page.getByRole("button", { name: /^Undo/ })).toBeDisabled();
		await app.save();
		expect(contentOf(app.folder)).toEqual(before);
	});
}
