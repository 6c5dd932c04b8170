import type { ContentRule, ValueRule } from "./rule.ts";

export const VALUE_RULES: readonly ValueRule[] = [];

export const CONTENT_RULES: readonly ContentRule[] = [];
