import { useVirtualizer } from "@tanstack/react-virtual";
import { type ComponentProps, type CSSProperties, type ReactNode, useEffect, useRef } from "react";

/** As `--row-height`. */
const ROW_PIXELS = 24;

interface LongListProps<Row> extends Omit<ComponentProps<"div">, "children"> {
	/** An array, or what makes each row when it is asked for. */
	readonly rows: Pick<readonly Row[], "length" | "at">;
	/** The index of a row to keep in view. */
	readonly current?: number;
	/** `place` puts the row where it belongs. */
	children(row: Row, place: CSSProperties, index: number): ReactNode;
}

/** Rows of one height, of which only those in view are in the page. */
export function LongList<Row>({ rows, current = -1, children, ...rest }: LongListProps<Row>) {
	const scroller = useRef<HTMLDivElement>(null);
	const virtualizer = useVirtualizer({
		count: rows.length,
		getScrollElement: () => scroller.current,
		estimateSize: () => ROW_PIXELS,
		overscan: 20,
		paddingStart: 4,
		paddingEnd: 4,
	});
	useEffect(() => {
		if (current >= 0) virtualizer.scrollToIndex(current);
	}, [virtualizer, current]);
	return (
		<div {...rest} ref={scroller} className={`long-list ${rest.className ?? ""}`}>
			<div style={{ height: virtualizer.getTotalSize() }}>
				{virtualizer.getVirtualItems().map(({ index, start }) => {
					const row = rows.at(index);
					return row && children(row, { top: start }, index);
				})}
			</div>
		</div>
	);
}
