import { scaleOf } from "../scale.ts";

export const benchmark = scaleOf("check");
