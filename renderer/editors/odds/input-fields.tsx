import { useState } from "react";
import { inputValue } from "../../../sim/loot/inputs.ts";
import { tryInput, useTrialInputs } from "./trial-inputs.ts";

/** The schemas' limit on what an input is compared with. */
const LARGEST = 1e15;

export function InputFields({ names }: { readonly names: readonly string[] }) {
	if (names.length === 0) return null;
	return (
		<section>
			<h3 className="section-title">Try with</h3>
			<div className="odds-inputs">
				{names.map((name) => (
					<InputField key={name} name={name} />
				))}
			</div>
		</section>
	);
}

function InputField({ name }: { readonly name: string }) {
	const value = useTrialInputs(({ inputs }) => inputValue(inputs, name));
	// Kept while typing, since "-" and "1." are on the way to a number.
	const [typed, setTyped] = useState<string>();
	return (
		<label>
			<span className="truncate">{name}</span>
			<input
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
		</label>
	);
}
