import type { Actions } from "../actions/action.ts";

export const WELCOME_ACTIONS = {} satisfies Actions;
