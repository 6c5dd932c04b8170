const [BEATS, CALL, SEED] = [0, 1, 2];

/** Memory that a thread writes and its parent reads, which works even while the thread is stuck. */
export class Pulse {
	readonly buffer: SharedArrayBuffer;
	readonly #cells: Uint32Array;

	constructor(buffer = new SharedArrayBuffer(3 * Uint32Array.BYTES_PER_ELEMENT)) {
		this.buffer = buffer;
		this.#cells = new Uint32Array(buffer);
	}

	/** `call` numbers the call into a script that is about to be made, from 1. */
	beat(call: number): void {
		Atomics.store(this.#cells, CALL, call);
		Atomics.add(this.#cells, BEATS, 1);
	}

	beginSeed(seed: number): void {
		Atomics.store(this.#cells, SEED, seed);
	}

	read(): { beats: number; call: number; seed: number } {
		const cell = (index: number) => Atomics.load(this.#cells, index);
		return { beats: cell(BEATS), call: cell(CALL), seed: cell(SEED) };
	}
}

const LOOKS_PER_SECOND = 10;

/**
 * Calls `onStop` if the pulse stands still for so long, and gives a way to stop watching. It counts
 * its own looks and reads no clock, so a laptop that sleeps is not taken for a script that hangs.
 */
export function watchPulse(pulse: Pulse, seconds: number, onStop: () => void): () => void {
	let lastBeats = pulse.read().beats;
	let stillLooks = 0;
	const timer = setInterval(() => {
		const { beats, call } = pulse.read();
		stillLooks = beats === lastBeats && call > 0 ? stillLooks + 1 : 0;
		lastBeats = beats;
		if (stillLooks >= seconds * LOOKS_PER_SECOND) onStop();
	}, 1000 / LOOKS_PER_SECOND);
	return () => clearInterval(timer);
}
