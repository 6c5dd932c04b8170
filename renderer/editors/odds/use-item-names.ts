import { useMemo } from "react";
import { useGame } from "../../state/index.ts";

/** What to call an item. Under a studio's own schema, its `name` may be absent or not text. */
export function useItemNames(): (id: string) => string {
	const items = useGame()?.now.items;
	return useMemo(() => {
		const names = new Map(items?.map(({ id, name }) => [String(id), name]));
		return (id) => {
			const name = names.get(id);
			return typeof name === "string" && name !== "" ? name : id;
		};
	}, [items]);
}
