// `npm run build` builds every part; `npm run build -- cli renderer` builds those.
import { buildParts, PART_NAMES } from "./parts.ts";

const named = process.argv.slice(2);
const unknown = named.find((name) => !PART_NAMES.includes(name));
if (unknown !== undefined) {
	console.error(`There is no part called '${unknown}'. The parts are ${PART_NAMES.join(", ")}.`);
	process.exit(2);
}
await buildParts(named.length > 0 ? named : PART_NAMES);
