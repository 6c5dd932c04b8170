// What is in the `x-asset` folders. The pickers show it, and the compiler checks paths against it.
import { create } from "zustand";
import type { AssetListing, AssetListings } from "../../core/assets/asset-listing.ts";
import { isAlike } from "../controls/steady.ts";
import { fetchAssets } from "../service/client.ts";
import { useCompiled } from "./compiled.ts";
import { compiler, refresh } from "./compiler-link.ts";

interface Assets {
	readonly listings: AssetListings;
	/** Counts the times that the disk may have changed, and any picture with it. */
	readonly revision: number;
}

export const useAssets = create<Assets>(() => ({ listings: new Map(), revision: 0 }));

export function useAssetListing(folder: string | undefined): AssetListing | undefined {
	return useAssets(({ listings }) => (folder === undefined ? undefined : listings.get(folder)));
}

export async function catchUpWithAssets(): Promise<void> {
	useAssets.setState(({ revision }) => ({ revision: revision + 1 }));
	if (!(await compiler().namesAssetFolders())) return;
	const found = await fetchAssets();
	if (!found.ok || isAlike(found.value, useAssets.getState().listings)) return;
	useAssets.setState({ listings: found.value });
	await compiler().takeAssets(found.value);
	await refresh();
	useCompiled.setState(({ version }) => ({ version: version + 1 }));
}
