// Each row and cell of a form carries its pointer, which is how focus and the selection meet.
import { fromPointer, type Path, toPointer } from "../../core/json/pointer.ts";

const CONTROL = "[data-control] :is(input, textarea, select, button), [data-fold]";

/** The row or cell for `path`, or for the nearest value around it that is on show. */
export function placeOf(form: Element, path: Path): Element | undefined {
	const place = form.querySelector(`[data-pointer="${CSS.escape(toPointer(path))}"]`);
	return place ?? (path.length === 0 ? undefined : placeOf(form, path.slice(0, -1)));
}

export function pathAround(target: EventTarget): Path | undefined {
	const place = target instanceof Element ? target.closest("[data-pointer]") : null;
	const pointer = place?.getAttribute("data-pointer");
	return typeof pointer === "string" ? fromPointer(pointer) : undefined;
}

export function focusIn(place: Element, onGrip = false): void {
	const control = place.querySelector(onGrip ? "[data-grip]" : CONTROL);
	const target = control ?? place.querySelector("button");
	if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
