/** A `ref` for a box that has just been added. */
export function takeFocus(box: HTMLElement | null): void {
	box?.focus();
}
