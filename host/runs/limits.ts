export { SCRIPT_TIMEOUT_SECONDS } from "../../core/extensions/pulse.ts";

/** Each thread holds a copy of the content, and more threads than cores gain nothing. */
export const MAX_JOBS = 256;
