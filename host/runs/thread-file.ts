/** What a worker thread starts from. A build puts the bundled `thread.ts` here instead. */
export const THREAD_FILE = new URL("thread-from-sources.js", import.meta.url);
