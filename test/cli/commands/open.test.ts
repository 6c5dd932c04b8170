import { expect, test } from "vitest";
import { armoury, PROJECT } from "../../armoury.ts";
import { muster } from "../muster.ts";

test.each([
	[{}, ["nowhere"], /no folder/],
	[{}, ["--project", "nowhere"], /no muster\.json/],
	[{ "muster.json": "{ oops" }, [], /muster\.json:1:3/],
	[{ "muster.json": { ...PROJECT, format: 2 } }, ["."], /update Muster/i],
])("open exits 2 where there is nothing that it can show: %j %j", async (files, words, reason) => {
	const { status, stderr } = await muster(armoury(files), "open", "--no-launch", ...words);
	expect([status, stderr]).toEqual([2, expect.stringMatching(reason)]);
});
