import { Plus } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useMemo, useState } from "react";
import { Button } from "../controls/button.tsx";
import { LongList } from "../controls/long-list.tsx";
import { RightClickMenu } from "../controls/menu.tsx";
import { showNewCollection } from "../shape/open.tsx";
import { setUnfolded } from "../state/layout.ts";
import { useActiveTab } from "../state/tabs.ts";
import { menuOfRow, pressKey } from "./row-actions.ts";
import { keyOfTab } from "./rows.ts";
import { TreeRow } from "./tree-row.tsx";
import { useMarks, useRows } from "./use-rows.ts";
import "./tree.css";

/** The project's collections and records. It follows the tab on show. */
export function Tree() {
	const rows = useRows();
	const { severities, unsaved } = useMarks();
	const tab = useActiveTab();
	const shownKey = tab && keyOfTab(tab);
	const collection = tab?.record?.collection;
	const [cursorKey, setCursorKey] = useState<string>();
	const cursor = useMemo(
		() => (cursorKey === undefined ? -1 : rows.placeOf(cursorKey)),
		[rows, cursorKey],
	);
	const id = useId();

	useEffect(() => {
		if (collection !== undefined) setUnfolded(collection, true);
		setCursorKey(shownKey);
	}, [collection, shownKey]);

	function onKeyDown(event: KeyboardEvent) {
		const row = pressKey(event.key, rows, cursor);
		if (!row) return;
		event.preventDefault();
		setCursorKey(row.key);
	}

	return (
		<RightClickMenu entries={menuOfRow(rows.at(cursor))}>
			<nav className="tree" aria-label="Project">
				<LongList
					role="tree"
					aria-label="Records"
					aria-activedescendant={cursor < 0 ? undefined : id + cursor}
					tabIndex={0}
					rows={rows}
					current={cursor}
					onKeyDown={onKeyDown}
				>
					{(row, place, index) => (
						<TreeRow
							key={`${row.parent} ${row.key}`}
							id={id + index}
							{...{ row, place }}
							isShown={row.key === shownKey}
							hasCursor={index === cursor}
							severity={severities.get(row.key)}
							isUnsaved={unsaved.has(row.key)}
							onPoint={() => setCursorKey(row.key)}
						/>
					)}
				</LongList>
				<Button variant="quiet" icon={Plus} className="tree-foot" onClick={showNewCollection}>
					New collection
				</Button>
			</nav>
		</RightClickMenu>
	);
}
