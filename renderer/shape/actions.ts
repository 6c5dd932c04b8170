import type { Actions } from "../actions/action.ts";

export const SHAPE_ACTIONS = {} satisfies Actions;
