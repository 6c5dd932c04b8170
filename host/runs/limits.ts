/** Each thread holds a copy of the content, and more threads than cores gain nothing. */
export const MAX_JOBS = 256;

/** How long one call into a script may take, unless the caller says otherwise. */
export const SCRIPT_TIMEOUT_SECONDS = 5;
