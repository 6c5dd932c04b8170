import { Palette, X } from "lucide-react";
import type { Axis, ChartColumn, Dots } from "../compiler/derived/chart/views.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Select } from "../controls/select.tsx";
import { changeChart, useChartState } from "./chart-state.ts";

interface ChartBarProps {
	readonly collection: string;
	readonly columns: readonly ChartColumn[];
	readonly dots: Dots | undefined;
}

/** No column has this name. */
const NO_COLOUR = ".";

export function ChartBar({ collection, columns, dots }: ChartBarProps) {
	const choice = useChartState(collection);
	const options = columns.map(({ name, title, group }) => ({ value: name, label: title, group }));
	const known = (name: string | undefined) => columns.find((column) => column.name === name)?.name;
	// Once one is chosen, the other holds still too.
	const shown = { x: known(choice.x) ?? dots?.x.column, y: known(choice.y) ?? dots?.y.column };
	const change = (chosen: Parameters<typeof changeChart>[1]) =>
		changeChart(collection, { ...shown, ...chosen });
	return (
		<div className="column-chart-bar">
			<Select
				label="Column to chart"
				value={shown.y}
				options={options}
				onChange={(y) => change({ y, isYLog: false })}
			/>
			<LogSwitch axis={dots?.y} isOn={choice.isYLog} onChange={(isYLog) => change({ isYLog })} />
			<span className="muted">against</span>
			<Select
				label="Column to chart against"
				value={shown.x}
				options={options}
				onChange={(x) => change({ x, isXLog: false })}
			/>
			<LogSwitch axis={dots?.x} isOn={choice.isXLog} onChange={(isXLog) => change({ isXLog })} />
			<Palette className="column-chart-palette" aria-hidden />
			<Select
				label="Colour by"
				value={known(choice.colour) ?? NO_COLOUR}
				options={[{ value: NO_COLOUR, label: "One colour" }, ...options]}
				onChange={(colour) => change({ colour: known(colour) })}
			/>
			<IconButton icon={X} label="Close the chart" onClick={() => change({ isOpen: false })} />
		</div>
	);
}

function LogSwitch({
	axis,
	isOn,
	onChange,
}: {
	axis: Axis | undefined;
	isOn: boolean;
	onChange(isOn: boolean): void;
}) {
	if (!axis || axis.scale === "categories") return null;
	return (
		<Button
			variant="quiet"
			className="column-chart-log"
			aria-label={`Log scale for ${axis.title}`}
			aria-pressed={isOn}
			onClick={() => onChange(!isOn)}
		>
			Log
		</Button>
	);
}
