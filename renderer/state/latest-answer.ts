import type { Remote } from "comlink";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Compiler } from "../compiler/compiler.ts";
import { useCompiled } from "./compiled.ts";
import { compiler, reportFailure } from "./compiler-link.ts";

/**
 * For a question that changes with each keystroke: the last answer stays while the next is worked
 * out, and one that is outdated before its turn is never asked.
 */
export function useLatestAnswer<Answer>(
	question: string,
	ask: (worker: Remote<Compiler>) => Promise<Answer>,
): { readonly answer: Answer; readonly isCurrent: boolean } | undefined {
	const [heard, setHeard] = useState<{ question: string; answer: Answer }>();
	const isAsking = useRef(false);
	const askNow = useEffectEvent(() => ask(compiler()));
	useEffect(() => {
		if (isAsking.current || heard?.question === question) return;
		isAsking.current = true;
		askNow()
			.finally(() => {
				isAsking.current = false;
			})
			.then((answer) => setHeard({ question, answer }), reportFailure);
	}, [question, heard]);
	return heard && { answer: heard.answer, isCurrent: heard.question === question };
}

/** Likewise, and asked for again whenever the content changes. */
export function useContentAnswer<Answer>(
	question: unknown,
	ask: (worker: Remote<Compiler>) => Promise<Answer>,
): Answer | undefined {
	const version = useCompiled((compiled) => compiled.version);
	return useLatestAnswer(`${version} ${JSON.stringify(question)}`, ask)?.answer;
}
