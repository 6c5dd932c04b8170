import { openSound } from "../jobs.ts";
import { writePriceLists } from "../price-lists.ts";
import { scaleOf } from "../scale.ts";

export const benchmark = scaleOf("import", (folder) =>
	writePriceLists(folder, openSound(folder).compilation),
);
