import { parseAddress } from "../../../core/project/address.ts";
import { type Citation, partsOf, type Wording } from "../../../sim/shared/wording.ts";
import { steady } from "../../controls/steady.ts";
import { openRecord } from "../../state/index.ts";
import { changePanel } from "../panel-state.ts";
import type { Playback } from "../playback.ts";

/** A simulation's own words, in which each figure from content is a link to its field. */
export const Words = steady(function Words({
	wording,
	playback,
}: {
	wording: Wording;
	playback: Playback;
}) {
	return partsOf(wording).map((part, place) =>
		typeof part === "string" ? (
			part
		) : (
			// biome-ignore lint/suspicious/noArrayIndexKey: a word has nothing but its place in the sentence
			<Link key={place} citation={part} playback={playback} />
		),
	);
});

function Link({
	citation: { text, address },
	playback,
}: {
	citation: Citation;
	playback: Playback;
}) {
	const parsed = parseAddress(address);
	if (!parsed.ok || parsed.value.id === undefined) return text;
	const { collection, id, path } = parsed.value;

	function follow() {
		const record = { collection, id };
		const { scenario } = playback.store.getState();
		changePanel({ lastLink: { record, scenario }, watched: record, isEnlarged: false });
		openRecord(record, path);
	}

	return (
		// Not a button, which is a box that can't wrap with its sentence.
		<a
			href={`#${address}`}
			draggable={false}
			className="link why-link"
			title={address}
			// So that the link holds still under the hand, and the moment stays for the edit to come.
			onPointerDown={() => playback.pause()}
			onClick={(event) => {
				event.preventDefault();
				playback.pause();
				follow();
			}}
		>
			{text}
		</a>
	);
}
