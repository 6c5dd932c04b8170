import { useId, useState } from "react";
import { inputValue } from "../../../sim/loot/inputs.ts";
import type { InputRange } from "./input-ranges.ts";
import { tryInput, useTrialInputs } from "./trial-inputs.ts";

/** The schemas' limit on what an input is compared with. */
const LARGEST = 1e15;

export function InputSliders({ ranges }: { readonly ranges: readonly InputRange[] }) {
	const isTrying = useTrialInputs(({ inputs }) =>
		ranges.some(({ name }) => inputValue(inputs, name) !== 0),
	);
	if (ranges.length === 0) return null;

	function reset() {
		for (const { name } of ranges) tryInput(name, 0);
	}

	return (
		<section className="odds-inputs">
			<h3 className="section-title">Try with</h3>
			{isTrying && (
				<button type="button" className="link" onClick={reset}>
					Back to 0
				</button>
			)}
			{ranges.map((range) => (
				<InputSlider key={range.name} {...range} />
			))}
		</section>
	);
}

/** The box takes any value, even one beyond the slider's ends. */
function InputSlider({ name, min, max, step, thresholds }: InputRange) {
	const id = useId();
	const value = useTrialInputs(({ inputs }) => inputValue(inputs, name));
	// Kept while typing, since "-" and "1." are on the way to a number.
	const [typed, setTyped] = useState<string>();
	return (
		<div className="odds-input">
			<label className="truncate" htmlFor={id} title={name}>
				{name}
			</label>
			<span className="odds-slider">
				{thresholds.map((at) => (
					<span key={at} style={{ left: `${((at - min) / (max - min)) * 100}%` }} />
				))}
				<input
					type="range"
					aria-label={name}
					{...{ min, max, step, value }}
					onChange={({ target }) => tryInput(name, target.valueAsNumber)}
				/>
			</span>
			<input
				id={id}
				className="input"
				type="number"
				step="any"
				data-own-undo
				value={typed ?? value}
				onChange={({ target }) => {
					setTyped(target.value);
					const number = Number(target.value);
					if (Math.abs(number) <= LARGEST) tryInput(name, number);
				}}
				onBlur={() => setTyped(undefined)}
			/>
		</div>
	);
}
