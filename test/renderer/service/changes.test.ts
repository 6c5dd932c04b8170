import { expect, onTestFinished, test, vi } from "vitest";
import { listenForChanges } from "../../../renderer/service/changes.ts";

test("a page holds one stream while in view, none while hidden, and catches up on return", async () => {
	const page = Object.assign(new EventTarget(), { hidden: false });
	const signals = [];
	vi.stubGlobal("document", page);
	vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
	vi.stubGlobal("fetch", async (_route, { signal }) => {
		signals.push(signal);
		return new Response(new ReadableStream({ start: (s) => s.enqueue(new Uint8Array(1)) }));
	});
	onTestFinished(() => void vi.unstubAllGlobals());
	const streamsOpenAfter = (event, hidden) => {
		Object.assign(page, { hidden }).dispatchEvent(new Event(event));
		return signals.filter(({ aborted }) => !aborted).length;
	};
	const onChange = vi.fn();

	listenForChanges(onChange);
	await vi.waitFor(() => expect(onChange).toHaveBeenCalledOnce());
	expect(streamsOpenAfter("focus", false)).toBe(1);
	expect(streamsOpenAfter("visibilitychange", true)).toBe(0);
	expect(streamsOpenAfter("visibilitychange", false)).toBe(1);
	await vi.waitFor(() => expect(onChange).toHaveBeenCalledTimes(2));
});
