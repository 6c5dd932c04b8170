import type { Locator } from "@playwright/test";

export async function centreOf(shape: Locator) {
	const box = (await shape.boundingBox())!;
	return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function knobOf(handle: Locator) {
	return centreOf(handle.locator(".handle-knob, .formation-shirt"));
}

/** Presses a handle's knob and moves it by so many pixels, without letting go. */
export async function pull(handle: Locator, dx: number, dy: number) {
	const { mouse } = handle.page();
	const { x, y } = await knobOf(handle);
	await mouse.move(x, y);
	await mouse.down();
	await mouse.move(x + dx, y + dy, { steps: 6 });
}

/** The figures in the row of `table` that is headed `name`. */
export function cellsOf(table: Locator, name: string) {
	const header = table.page().getByRole("rowheader", { name, exact: true });
	return table.getByRole("row").filter({ has: header }).getByRole("cell");
}
