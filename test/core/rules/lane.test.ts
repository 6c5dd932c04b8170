import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../../core/compile/compile.ts";
import { applyChanges, setAt } from "../../../core/edit/edit-record.ts";
import { parseLiteral } from "../../../core/json/parse.ts";
import { parseAddress } from "../../../core/project/address.ts";
import { openProject } from "../../../host/index.ts";

const sample = openProject(join(import.meta.dirname, "../../../content")).value.compilation;

function problemsAfter(address: string, value: string) {
	const changes = setAt(sample, parseAddress(address).value, parseLiteral(value).value).value;
	const { problems } = compile(applyChanges(sample.sources, changes), { previous: sample });
	return problems.map(({ severity, code, pointer }) => `${severity} ${code} ${pointer}`);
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
])("setting %s to %s gives %j", (address, value, problems) => {
	expect(problemsAfter(address, value)).toEqual(problems);
});
