import type { Actions } from "../actions/action.ts";

export const REFERENCE_ACTIONS = {} satisfies Actions;
