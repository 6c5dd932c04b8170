import type { Remote } from "comlink";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Compiler } from "../compiler/compiler.ts";
import { useCompiled } from "../state/compiled.ts";
import { compiler, reportFailure } from "../state/compiler-link.ts";

/**
 * The worker's last answer, asked for again whenever `question` or the content changes. An answer may
 * take a while, so one question is under way at a time, and those overtaken meanwhile are never put.
 */
export function useNewestAnswer<Answer>(
	question: unknown,
	ask: (worker: Remote<Compiler>) => Promise<Answer>,
): Answer | undefined {
	const [answer, setAnswer] = useState<Answer>();
	const line = useRef(Promise.resolve());
	const version = useCompiled((compiled) => compiled.version);
	const stamp = `${version} ${JSON.stringify(question)}`;
	const askNow = useEffectEvent((_stamp: string) => ask(compiler()));
	useEffect(() => {
		let isOvertaken = false;
		line.current = line.current
			.then(async () => (isOvertaken ? undefined : setAnswer(await askNow(stamp))))
			.catch(reportFailure);
		return () => {
			isOvertaken = true;
		};
	}, [stamp]);
	return answer;
}
