// The published types bring in all of Node's, which core/ and the page must not see.
declare module "papaparse/papaparse.min.js" {
	const Papa: {
		parse(text: string, dialect: { delimiter: string; newline: "\n" }): { data: string[][] };
	};
	export default Papa;
}
