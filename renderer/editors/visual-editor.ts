import type { ComponentType } from "react";
import type { Field } from "../../core/schema/field.ts";
import type { RecordView } from "../compiler/views.ts";

export interface VisualEditorProps {
	readonly record: RecordView;
	/** The part of the record whose schema carries the `x-editor`; often the whole of it. */
	readonly field: Field;
}

export interface VisualEditor {
	/** The `x-editor` that attaches it to a schema. */
	readonly name: string;
	/** Fills a pane above the form. */
	readonly Editor: ComponentType<VisualEditorProps>;
	/** A live result, which takes the right-hand panel in place of the simulation. */
	readonly Result?: ComponentType<VisualEditorProps>;
	readonly resultTitle?: string;
}
