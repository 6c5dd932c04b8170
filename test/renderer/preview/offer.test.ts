import { expect, test } from "vitest";
import { offerScenarios } from "../../../renderer/preview/offer.ts";

const ERROR = { message: "Expected a comma." };
const [a, b, c] = ["a", "b", "c"].map((id) => ({ id, label: id, errors: [] }));
const brokenB = { ...b, errors: [ERROR] };
const offer = (situation) =>
	offerScenarios({ scenarios: [a, b, c], last: b, projectErrors: [], ...situation });

test("with no record open, every scenario is offered, starting with the first", () => {
	expect(offer({ last: undefined })).toEqual({ choices: [a, b, c], chosen: a });
});

test("the scenario that is playing stays if it uses the record, and gives way if not", () => {
	expect(offer({ usingRecord: ["c", "b"] })).toEqual({ choices: [c, b], chosen: b });
	expect(offer({ usingRecord: ["c", "a"] }).chosen).toBe(c);
	expect(offer({ usingRecord: [] }).chosen).toBeUndefined();
});

test("it stays when an error cuts its link to the record, but not for a record of other scenarios", () => {
	const scenarios = [a, brokenB];
	expect(offer({ scenarios, usingRecord: [] }).chosen).toBe(brokenB);
	expect(offer({ scenarios, usingRecord: ["a"] }).chosen).toBe(a);
});

test("it stays while its own file can't be read, and goes once it is deleted", () => {
	expect(offer({ scenarios: [a], projectErrors: [ERROR] }).chosen).toEqual(brokenB);
	expect(offer({ scenarios: [a] }).chosen).toBe(a);
});
