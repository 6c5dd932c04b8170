import { useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Path } from "../../core/json/pointer.ts";
import {
	documentText,
	typeText,
	useDocumentText,
	useFileProblems,
	useFileSchema,
} from "../state/index.ts";
import { useTheme } from "../theme/ink.ts";
import { followReferences } from "./definitions.ts";
import { editorSchema } from "./editor-schema.ts";
import { FileEditor } from "./file-editor.ts";
import { completeIds } from "./id-completion.ts";
import { markProblems } from "./problem-markers.ts";
import { describeFile } from "./schema-help.ts";
import { applyTheme } from "./theme.ts";
import { useRecordBar, useSharedSelection } from "./use-shared-selection.ts";
import "./text-view.css";

interface TextViewProps {
	readonly file: string;
	/** The open record's place in the file; undefined for a plain file. */
	readonly recordPath: Path | undefined;
}

/** A file's text, in Monaco. */
export function TextView({ file, recordPath }: TextViewProps) {
	const parent = useRef<HTMLDivElement>(null);
	const [open, setOpen] = useState<{ file: string; view: FileEditor }>();
	const theme = useTheme();
	useLayoutEffect(() => applyTheme(theme), [theme]);

	useEffect(() => {
		if (!parent.current) return;
		const text = documentText(file) ?? "";
		const view = new FileEditor(parent.current, file, text, (typed) => typeText(file, typed));
		if (document.activeElement?.contains(parent.current)) view.editor.focus();
		setOpen({ file, view });
		return () => view.dispose();
	}, [file]);

	return (
		<>
			<div ref={parent} className="text-view" />
			{open?.file === file && <Wiring view={open.view} file={file} recordPath={recordPath} />}
		</>
	);
}

/** Keeps an editor in step with the app's text, problems, schemas and selection. */
function Wiring({ view, file, recordPath }: TextViewProps & { view: FileEditor }) {
	const text = useDocumentText(file);
	const problems = useFileProblems(file);
	const schema = useFileSchema(file);

	useLayoutEffect(() => view.show(text ?? ""), [view, text]);

	useEffect(() => {
		const marks = markProblems(view.model, problems);
		return () => marks.dispose();
	}, [view, problems]);

	useEffect(() => {
		describeFile(view.model, schema && editorSchema(schema));
		const ids = schema && completeIds(view.model, schema);
		return () => ids?.dispose();
	}, [view, schema]);

	useEffect(() => {
		const links = followReferences(view, file);
		return () => links.dispose();
	}, [view, file]);

	useSharedSelection(view, file, recordPath);
	useRecordBar(view, recordPath);
	return null;
}
