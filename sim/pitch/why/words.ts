import type { Fact } from "../../shared/trace.ts";

export function restartName(restart: string): string {
	return restart.replace("-kick", " kick");
}

export function metres(value?: Fact): string {
	return `${tenths(value)} m`;
}

export function seconds(value?: Fact): string {
	return `${tenths(value)} s`;
}

export function newtons(value?: Fact): string {
	return `${Number(value).toFixed(0)} N`;
}

export function percent(share?: Fact): string {
	return `${(Number(share) * 100).toFixed(0)}%`;
}

export function tenths(value?: Fact): string {
	return Number(value).toFixed(1);
}
