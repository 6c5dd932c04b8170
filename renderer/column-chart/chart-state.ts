// Which grids have a chart, and of what. It outlasts the grid's being on show, but not the visit.
import { create } from "zustand";
import type { ChartChoice } from "../compiler/derived/chart/views.ts";

interface ChartState extends ChartChoice {
	readonly isOpen: boolean;
}

const CLOSED: ChartState = {
	isOpen: false,
	x: undefined,
	y: undefined,
	colour: undefined,
	isXLog: false,
	isYLog: false,
};

const useCharts = create<ReadonlyMap<string, ChartState>>(() => new Map());

export function useChartState(collection: string): ChartState {
	return useCharts((charts) => charts.get(collection) ?? CLOSED);
}

export function changeChart(collection: string, change: Partial<ChartState>): void {
	useCharts.setState(
		(charts) =>
			new Map(charts).set(collection, { ...(charts.get(collection) ?? CLOSED), ...change }),
		true,
	);
}
