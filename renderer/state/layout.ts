// How the designer has arranged the window. The host keeps it between visits.
import { create } from "zustand";
import { child, children, type Json } from "../../core/json/value.ts";
import type { RecordKey } from "../compiler/views.ts";
import { storeLayout } from "../service/client.ts";
import { activeTab, useTabs } from "./tabs.ts";

const DRAWERS = ["problems", "changes"] as const;
const STORE_AFTER_MILLISECONDS = 400;

export type DrawerName = (typeof DRAWERS)[number];

/** Each panel's share of its split, in per cent. */
export type Shares = Readonly<Record<string, number>>;

interface Layout {
	readonly splits: Readonly<Record<string, Shares>>;
	readonly drawer: DrawerName | undefined;
	/** The keys of the tree's open branches. */
	readonly unfolded: readonly string[];
}

export const useLayout = create<Layout>(() => ({ splits: {}, drawer: undefined, unfolded: [] }));

export function changeLayout(change: Partial<Layout>): void {
	useLayout.setState(change);
}

export function toggleDrawer(name: DrawerName): void {
	useLayout.setState(({ drawer }) => ({ drawer: drawer === name ? undefined : name }));
}

export function setUnfolded(key: string, isUnfolded: boolean): void {
	const { unfolded } = useLayout.getState();
	if (unfolded.includes(key) === isUnfolded) return;
	changeLayout({
		unfolded: isUnfolded ? [...unfolded, key] : unfolded.filter((other) => other !== key),
	});
}

/** Takes what makes sense of `stored`, and gives the records that were open, the one on show last. */
export function restoreLayout(stored: Json): RecordKey[] {
	const itemsOf = (key: string) => children(child(stored, key));
	changeLayout({
		splits: Object.fromEntries(itemsOf("splits").map(([name, shares]) => [name, sharesIn(shares)])),
		drawer: DRAWERS.find((name) => name === child(stored, "drawer")),
		unfolded: itemsOf("unfolded").map(([, key]) => String(key)),
	});
	return [...itemsOf("tabs").map(([, tab]) => tab), child(stored, "shown")].flatMap((tab) => {
		const [collection, id] = [child(tab, "collection"), child(tab, "id")];
		return typeof collection === "string" && typeof id === "string" ? { collection, id } : [];
	});
}

export function rememberLayout(): void {
	let timer: number | undefined;
	const store = () => {
		if (timer === undefined) return;
		clearTimeout(timer);
		timer = undefined;
		const tabs = useTabs.getState().tabs.flatMap(({ record }) => record ?? []);
		storeLayout({ ...useLayout.getState(), tabs, shown: activeTab()?.record });
	};
	const storeSoon = () => {
		timer ??= setTimeout(store, STORE_AFTER_MILLISECONDS);
	};
	useLayout.subscribe(storeSoon);
	useTabs.subscribe(storeSoon);
	addEventListener("pagehide", store);
}

function sharesIn(stored: Json): Shares {
	return Object.fromEntries(
		children(stored).flatMap(([panel, share]) =>
			typeof share === "number" ? [[panel, share]] : [],
		),
	);
}
