// The two classes that Node and browsers share and that core/ needs; it sees neither's other globals.
declare class TextDecoder {
	constructor(encoding: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
	decode(bytes: Uint8Array, options?: { stream?: boolean }): string;
}

declare class TextEncoder {
	encode(text: string): Uint8Array<ArrayBuffer>;
}
