import { DERIVED } from "../armoury.ts";
import { recompiling } from "./recompile.ts";

export const benchmark = recompiling(DERIVED);
