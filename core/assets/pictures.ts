const PICTURE_TYPES: ReadonlyMap<string, string> = new Map([
	["png", "image/png"],
	["jpg", "image/jpeg"],
	["jpeg", "image/jpeg"],
	["gif", "image/gif"],
	["webp", "image/webp"],
	["avif", "image/avif"],
	["bmp", "image/bmp"],
	["ico", "image/x-icon"],
	["svg", "image/svg+xml"],
]);

/** The media type of a file that a page can show as a picture, going by its name. */
export function pictureTypeOf(path: string): string | undefined {
	return PICTURE_TYPES.get(/\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "");
}
