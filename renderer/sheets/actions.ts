import type { Actions } from "../actions/action.ts";

export const SHEET_ACTIONS = {} satisfies Actions;
