import { createContext, use } from "react";
import type { Literal } from "../../core/json/literal.ts";
import type { Operation } from "../../core/json/operation.ts";
import type { Path } from "../../core/json/pointer.ts";
import type { RecordView } from "../compiler/views.ts";

export interface EditOptions {
	/** What Undo calls it. */
	readonly label: string;
	/** Consecutive edits with the same key are one undo step. */
	readonly merge?: string;
	/** Where focus goes once the form shows the edit, for one that removes what had it. */
	readonly focus?: Path;
	/** The grip at `focus` takes it, instead of the control. */
	readonly onGrip?: boolean;
}

export interface Form {
	/** Only what an ordinary edit leaves alone, since a change here draws every field again. */
	readonly record: Pick<RecordView, "collection" | "id" | "idKeys" | "uses" | "base">;
	/** What each place of a union held in the forms that it has left, while the record is on show. */
	readonly leftBehind: Map<string, Literal>;
	edit(operations: Operation | readonly Operation[], options: EditOptions): void;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
	const form = use(FormContext);
	if (!form) throw new Error("A field is shown outside any form.");
	return form;
}
