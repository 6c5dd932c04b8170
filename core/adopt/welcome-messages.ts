// What the welcome page and the host say to each other. Every answer is a `Result`.
import type { Template } from "./templates.ts";

/** Each takes a POST of a JSON object. */
export const WELCOME_ROUTES = {
	/** → `Greeting` */
	greet: "api/welcome/greet",
	/** `{ folder? }` → `FolderListing` */
	list: "api/welcome/list",
	/** → the `Findings` in the folder that the page is for */
	look: "api/welcome/look",
	/** `{ choices }`, of the last findings: writes the project → `Destination` */
	adopt: "api/welcome/adopt",
	/** `{ template, name? }`: makes the project, or finds the copy of a sample made earlier → `Destination` */
	start: "api/welcome/start",
	/** `{ folder? }`: a project, a folder to adopt, or else the welcome page → `Destination` */
	open: "api/welcome/open",
} as const;

export interface Greeting {
	/** The folder that the page is for, which has no project yet. */
	readonly folder: string | undefined;
	/** Where new projects and copies of the samples go. */
	readonly projectsFolder: string;
	readonly copied: readonly Template[];
	/** The latest first. */
	readonly recent: readonly NamedFolder[];
}

export interface NamedFolder {
	readonly name: string;
	readonly folder: string;
}

export interface FolderListing {
	readonly folder: string;
	readonly parent: string | undefined;
	readonly isProject: boolean;
	readonly jsonFiles: number;
	readonly folders: readonly (NamedFolder & { readonly isProject: boolean })[];
}

export interface Destination {
	/** Relative to the page. Absent on the desktop, where the host has opened a window. */
	readonly url: string | undefined;
}
