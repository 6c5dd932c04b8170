import { RadioGroup } from "radix-ui";
import type { OneOfProps } from "./select.tsx";

/** A few options side by side, of which one is chosen. Each has the role `radio`. */
export function Segmented<Value extends string>(props: OneOfProps<Value>) {
	const { label, value, options, onChange } = props;
	return (
		<RadioGroup.Root
			className="segmented"
			aria-label={label}
			orientation="horizontal"
			value={value ?? null}
			onValueChange={(chosen) => {
				const option = options.find((candidate) => candidate.value === chosen);
				if (option) onChange(option.value);
			}}
		>
			{options.map((option) => (
				<RadioGroup.Item key={option.value} value={option.value}>
					{option.label}
				</RadioGroup.Item>
			))}
		</RadioGroup.Root>
	);
}
