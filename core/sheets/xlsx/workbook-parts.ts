import { escaped } from "./xml.ts";

const OPEN_XML = "http://schemas.openxmlformats.org";
const RELATION = `${OPEN_XML}/officeDocument/2006/relationships`;
const SPREADSHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

export const MAIN_NAMESPACE = `xmlns="${OPEN_XML}/spreadsheetml/2006/main"`;

/** Places in the list of cell formats below. */
export const STYLE = { general: 0, text: 1, heading: 2 } as const;

/** Number format 49 is Text: a cell keeps what is typed in it, even 007 or =1. */
const STYLES = `<styleSheet ${MAIN_NAMESPACE}>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const CONTENT_TYPES = `<Types xmlns="${OPEN_XML}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${SPREADSHEET_TYPE}.sheet.main+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${SPREADSHEET_TYPE}.worksheet+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${SPREADSHEET_TYPE}.styles+xml"/>
<Override PartName="/xl/sharedStrings.xml" ContentType="${SPREADSHEET_TYPE}.sharedStrings+xml"/>
</Types>`;

export interface Worksheet {
	readonly cells: string;
	/** The texts that its cells refer to by number. */
	readonly texts: string;
}

/** Every part of a workbook of one sheet, by its path in the archive. */
export function partsAround({ cells, texts }: Worksheet, tabName: string): Record<string, string> {
	const tab = `<sheet name="${escaped(tabName)}" sheetId="1" r:id="rId1"/>`;
	return {
		"[Content_Types].xml": CONTENT_TYPES,
		"_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
		"xl/workbook.xml": `<workbook ${MAIN_NAMESPACE} xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews><sheets>${tab}</sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": relations({
			worksheet: "worksheets/sheet1.xml",
			styles: "styles.xml",
			sharedStrings: "sharedStrings.xml",
		}),
		"xl/styles.xml": STYLES,
		"xl/sharedStrings.xml": texts,
		"xl/worksheets/sheet1.xml": cells,
	};
}

function relations(targets: Record<string, string>): string {
	const each = Object.entries(targets).map(
		([type, path], i) =>
			`<Relationship Id="rId${i + 1}" Type="${RELATION}/${type}" Target="${path}"/>`,
	);
	return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${each.join("")}</Relationships>`;
}
