import { getQuickJS } from "quickjs-emscripten";
import { beforeAll, describe, expect, test } from "vitest";
import { createSimulation, run } from "../../sim/index.ts";
import { ensureBuilt } from "../ensure-built.ts";
import { CONTENT, matchScript, PINNED_HASHES } from "./matches.ts";

beforeAll(() => ensureBuilt("library"));

describe.each(Object.entries(PINNED_HASHES))("%s ends on its pinned hash", (id, hash) => {
	test("in Node", () => {
		const scenario = CONTENT.scenarios.find((each) => each.id === id);
		expect(run(createSimulation(CONTENT, scenario), 1).hash).toBe(hash);
	});

	test("in QuickJS", { timeout: 600_000 }, async () => {
		expect((await getQuickJS()).evalCode(matchScript(id))).toBe(hash);
	});
});
