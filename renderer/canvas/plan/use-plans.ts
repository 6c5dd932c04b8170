import { useMemo } from "react";
import type { Field } from "../../../core/schema/field.ts";
import type { RecordView } from "../../compiler/views.ts";
import { useSteady } from "../../controls/steady.ts";
import { Source } from "./source.ts";

/** A field's plan as it is and as it was saved. Each is made again only when what it shows changes. */
export function usePlans<Made>(
	shown: { readonly record: RecordView; readonly field: Field },
	planOf: (source: Source) => Made,
) {
	const field = useSteady(shown.field);
	const value = useSteady(shown.record.value);
	const onDisk = useSteady(shown.record.saved);
	const plan = useMemo(() => planOf(Source.of(value, field)), [planOf, value, field]);
	const saved = useMemo(
		() => (onDisk === undefined ? undefined : planOf(Source.of(onDisk, field))),
		[planOf, onDisk, field],
	);
	return { plan, saved };
}
