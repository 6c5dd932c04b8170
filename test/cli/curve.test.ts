import { describe, expect, it } from "vitest";
import { scratchFolder } from "../scratch-folder.ts";
import { muster, musterJson } from "./muster.ts";

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

function project(collection = "curves") {
	const settings = { files: "curves/*.json", recordSchema: "muster:curve" };
	return scratchFolder({
		"muster.json": { format: 1, name: "Curves", collections: { [collection]: settings } },
		"curves/xp.json": { id: "xp", xLabel: "Level", points: points([0.5, 5], [3, 30]) },
		"curves/draft.json": { id: "draft", $draft: true, points: points([1, 7]) },
		"curves/empty-draft.json": { id: "empty-draft", $draft: true, points: [] },
		"curves/backwards.json": { id: "backwards", points: points([2, 0], [1, 0]) },
		"curves/vast.json": { id: "vast", after: "extend", points: points([0, 0], [1e9, 1e90]) },
	});
}

describe("muster curve", () => {
	it("lists each whole x, whatever is wrong in other curves", async () => {
		const { status, json } = await musterJson(project(), "curve", "xp");
		expect(status).toBe(0);
		expect(json).toEqual({ values: points([1, 10], [2, 20], [3, 30]) });
	});

	it("reads where it is asked to, in that order", async () => {
		const { stdout } = await muster(project(), "curve", "curves/xp", "--at", "-1,2.5,1");
		expect(stdout).toBe("Level   y\n-1      5\n2.5    25\n1      10\n");
	});

	it("tries a change with --set", async () => {
		const words = ["curve", "xp", "--at", "3", "--set", "curves/xp#/points/1/y=99"];
		expect((await musterJson(project(), ...words)).json.values).toEqual(points([3, 99]));
	});

	it("reads a draft, and a curve in a collection of any name", async () => {
		expect((await musterJson(project("growth"), "curve", "draft")).json.values).toEqual(
			points([1, 7]),
		);
	});

	it.each([
		[["backwards"], 1, "must be above the one before"],
		[["empty-draft"], 1, "Points must not be empty"],
		[["xq"], 2, "Did you mean 'xp'?"],
		[["xp", "--at", "1,,2"], 2, "--at takes numbers"],
		[["xp", "--at", "Infinity"], 2, "--at takes numbers"],
		[["vast"], 2, "Choose some with --at"],
		[["vast", "--at", "1e300"], 2, "too large"],
	])("refuses %j with status %d", async (words, status, reason) => {
		const stderr = expect.stringContaining(reason);
		expect(await muster(project(), "curve", ...words)).toEqual({ status, stdout: "", stderr });
	});
});
