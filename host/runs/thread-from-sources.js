// Node 20 can't read TypeScript, and a worker thread does not inherit its parent's loader.
import { register } from "tsx/esm/api";

register();
await import("./thread.ts");
