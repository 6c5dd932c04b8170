import type { Actions } from "../actions/action.ts";

export const GRID_ACTIONS = {} satisfies Actions;
