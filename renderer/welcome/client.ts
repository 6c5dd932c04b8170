import type { Choices, Findings } from "../../core/adopt/findings.ts";
import type { Template } from "../../core/adopt/templates.ts";
import {
	type Destination,
	type FolderListing,
	type Greeting,
	WELCOME_ROUTES,
} from "../../core/adopt/welcome-messages.ts";
import { type Result, refuse } from "../../core/result.ts";

export function fetchGreeting(): Promise<Result<Greeting>> {
	return ask(WELCOME_ROUTES.greet, {});
}

export function fetchListing(folder: string | undefined): Promise<Result<FolderListing>> {
	return ask(WELCOME_ROUTES.list, { folder });
}

export function fetchFindings(): Promise<Result<Findings>> {
	return ask(WELCOME_ROUTES.look, {});
}

export function adoptFolder(choices: Choices): Promise<Result<Destination>> {
	return goTo(WELCOME_ROUTES.adopt, { choices });
}

export function startProject(template: Template, name?: string): Promise<Result<Destination>> {
	return goTo(WELCOME_ROUTES.start, { template, name });
}

/** With no folder, the welcome page. */
export function openFolder(
	folder?: string,
	beforeLeaving?: () => void,
): Promise<Result<Destination>> {
	return goTo(WELCOME_ROUTES.open, { folder }, beforeLeaving);
}

async function goTo(
	route: string,
	message: object,
	beforeLeaving?: () => void,
): Promise<Result<Destination>> {
	const answer = await ask<Destination>(route, message);
	if (!answer.ok || answer.value.url === undefined) return answer;
	beforeLeaving?.();
	location.assign(answer.value.url);
	return answer;
}

async function ask<Answer>(route: string, message: object): Promise<Result<Answer>> {
	try {
		const response = await fetch(route, { method: "POST", body: JSON.stringify(message) });
		return response.ok ? await response.json() : refuse(await response.text());
	} catch {
		return refuse("Muster isn't answering. Start it again, then try once more.");
	}
}
