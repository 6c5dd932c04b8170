import { ChevronDown } from "lucide-react";
import { steady } from "./steady.ts";

export interface Option<Value extends string> {
	readonly value: Value;
	readonly label: string;
	/** The heading that it is listed under. */
	readonly group?: string | undefined;
}

export interface OneOfProps<Value extends string> {
	/** The accessible name. */
	readonly label: string;
	readonly value: Value | undefined;
	readonly options: readonly Option<Value>[];
	readonly onChange: (value: Value) => void;
}

interface SelectProps<Value extends string> extends OneOfProps<Value> {
	readonly id?: string;
	readonly placeholder?: string;
	readonly disabled?: boolean;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
	const { label, value, options, onChange, placeholder = "Choose…", id, disabled } = props;
	const chosen = options.some((option) => option.value === value);
	return (
		<span className="select">
			<select
				id={id}
				className="input"
				aria-label={label}
				disabled={disabled}
				value={chosen ? value : ""}
				onChange={({ target }) => {
					const option = options.find((candidate) => candidate.value === target.value);
					if (option) onChange(option.value);
				}}
			>
				{!chosen && (
					<option value="" disabled>
						{placeholder}
					</option>
				)}
				<Options options={options} />
			</select>
			<ChevronDown aria-hidden />
		</span>
	);
}

const Options = steady(function Options({ options }: { options: readonly Option<string>[] }) {
	return [...new Set(options.map(({ group }) => group))].map((group) => {
		const members = options
			.filter((option) => option.group === group)
			.map((option) => (
				<option key={option.value} value={option.value}>
					{option.label}
				</option>
			));
		return group === undefined ? (
			members
		) : (
			<optgroup key={group} label={group}>
				{members}
			</optgroup>
		);
	});
});
