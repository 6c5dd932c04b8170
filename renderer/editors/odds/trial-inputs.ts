import { create } from "zustand";
import type { Inputs } from "../../../sim/loot/inputs.ts";

/** The inputs that the designer is trying out. They carry from table to table, and are never saved. */
export const useTrialInputs = create<{ readonly inputs: Inputs }>(() => ({ inputs: {} }));

export function tryInput(name: string, value: number): void {
	useTrialInputs.setState(({ inputs }) => ({ inputs: { ...inputs, [name]: value } }));
}
