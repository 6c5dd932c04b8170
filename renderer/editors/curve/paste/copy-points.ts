import { counted } from "../../../../core/schema/words.ts";
import { announce, notify } from "../../../state/notices.ts";
import type { CurveSketch } from "../read-curve.ts";
import { asColumns } from "./as-columns.ts";

/** By way of a copy event, since the desktop app grants its page no clipboard permission. */
export function copyPoints(curve: CurveSketch): void {
	const decimalMark = (0.5).toLocaleString().includes(",") ? "," : ".";
	const fill = (event: ClipboardEvent) => {
		event.preventDefault();
		event.clipboardData?.setData("text/plain", asColumns(curve, decimalMark));
	};
	document.addEventListener("copy", fill);
	const isCopied = document.execCommand("copy");
	document.removeEventListener("copy", fill);
	if (isCopied) announce(`Copied ${counted(curve.points.length, "point")}, as two columns`);
	else notify({ tone: "error", title: "The browser would not let the points be copied" });
}
