import { FileSpreadsheet, LoaderCircle } from "lucide-react";
import { useRef } from "react";
import { Button } from "../controls/button.tsx";
import { useFileDrop } from "./use-file-drop.ts";
import type { Importing } from "./use-import.ts";

const RECORDS_HINT = "It needs a row of headings, and under it a row for each record.";
const CURVES_HINT =
	"It needs a column of x and one for each curve, or the three columns curve, x and y.";

export function FileChoice({ importing, forCurves }: { importing: Importing; forCurves: boolean }) {
	const { file, opened, isBusy, chooseFile } = importing;
	const input = useRef<HTMLInputElement>(null);
	const isFileOver = useFileDrop(true, chooseFile);
	return (
		<div
			className="import-file"
			data-empty={!file || undefined}
			data-over={isFileOver || undefined}
		>
			<FileSpreadsheet aria-hidden />
			<strong className="truncate">{file?.name ?? "Drop an .xlsx or .csv file here"}</strong>
			<p className="muted" role="status">
				{!file && (forCurves ? CURVES_HINT : RECORDS_HINT)}
				{isBusy && <LoaderCircle aria-hidden />}
				{isBusy && (opened ? "Working out what it changes…" : "Reading…")}
			</p>
			<Button onClick={() => input.current?.click()}>
				{file ? "Choose again…" : "Choose a file…"}
			</Button>
			<input
				ref={input}
				type="file"
				accept=".xlsx,.xlsm,.csv,.tsv,.txt"
				hidden
				onChange={({ target }) => {
					const chosen = target.files?.[0];
					if (chosen) chooseFile(chosen);
					// So that the same file, once mended, counts as a new choice.
					target.value = "";
				}}
			/>
		</div>
	);
}
