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
	/** A drawing that needs more room than the form. */
	readonly tall?: boolean;
	/** Whether it shows a field within its own. If absent, it shows them all. */
	readonly shows?: (inner: Field) => boolean;
	/** A live result, which takes the right-hand panel in place of the simulation. */
	readonly Result?: ComponentType<VisualEditorProps>;
	readonly resultTitle?: string;
	/** For a mere part of a record, its result is not worth the panel. */
	readonly resultNeedsWholeRecord?: boolean;
}

/** An editor at its place in one record. */
export interface AttachedEditor extends VisualEditor {
	readonly field: Field;
	/** Tells it from the record's other editors: that of `field`, where the schema asks for it there. */
	readonly pointer: string;
	readonly title: string;
}
