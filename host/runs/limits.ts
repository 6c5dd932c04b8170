/** Each thread holds a copy of the content, and more threads than cores gain nothing. */
export const MAX_JOBS = 256;
