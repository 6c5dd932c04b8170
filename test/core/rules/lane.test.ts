import { expect, test } from "vitest";
import { musterJson } from "../../cli/muster.ts";
import { scratchSample } from "../../scratch-folder.ts";

async function problemsAfter(address: string, value: string) {
	const folder = scratchSample();
	await musterJson(folder, "set", address, value, "--force");
	const { json } = await musterJson(folder, "check");
	return json.problems.map(({ severity, code, pointer }) => `${severity} ${code} ${pointer}`);
}

test.each([
	["units/melee#/windUpSeconds", "0.8", []],
	["units/melee#/windUpSeconds", "0.81", ["error rule /windUpSeconds"]],
	["units/melee#/attackRange", "48", ["warning rule /attackRange"]],
	["units/melee#/acquisitionRange", "450", []],
	["units/melee#/acquisitionRange", "449", ["warning rule /wakeUpRange"]],
	["units/melee#/acquisitionRange", "1001", ["warning rule /firstAcquisitionRange"]],
	["units/melee#/health/curve", '"helth"', ["error missing-ref /health/curve"]],
	["waves/two-waves#/everySeconds", "0", ["error schema /everySeconds"]],
	["scenarios/three-lanes#/seconds", "600", []],
	["scenarios/three-lanes#/teamLimit", "500", ["error limit /seconds"]],
	["scenarios/collision#/minions", "[]", ["warning rule "]],
])("setting %s to %s gives %j", async (address, value, problems) => {
	expect(await problemsAfter(address, value)).toEqual(problems);
});
