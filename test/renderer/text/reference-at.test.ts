import { expect, it } from "vitest";
import { pathInRecord, referenceAt } from "../../../renderer/text/reference-at.ts";

const record = {
	$ref: "#/$defs/node",
	$defs: {
		node: {
			properties: {
				item: { anyOf: [{ type: "null" }, { "x-ref": "items" }] },
				children: { items: { $ref: "#/$defs/node" } },
			},
		},
	},
};
const schema = { record, records: ["*"], refs: [] };

it("finds a reference through unions, lists and a schema that contains itself", () => {
	expect(referenceAt(schema, ["children", 3, "children", 0, "item"]).to).toEqual(["items"]);
	expect(referenceAt(schema, ["children", 3])).toBeUndefined();
});

it("lets the project's refs win over the schema", () => {
	const refs = [{ place: ["children", "*", "item"], target: { to: ["weapons"] } }];
	expect(referenceAt({ ...schema, refs }, ["children", 0, "item"]).to).toEqual(["weapons"]);
});

it("knows what lies outside every record", () => {
	expect(pathInRecord(["enemies", "*"], ["enemies", 4, "drops"])).toEqual(["drops"]);
	expect(pathInRecord(["enemies", "*"], ["version", 4, "drops"])).toBeUndefined();
	expect(pathInRecord(["enemies", "*"], ["enemies"])).toBeUndefined();
});
