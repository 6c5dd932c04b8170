// The JSON in a game's folder that is not its content.
import { PROJECT_FILE } from "../project/project.ts";

export const VSCODE_SETTINGS = ".vscode/settings.json";

export function isJsonName(name: string): boolean {
	return /^[^.].*\.(jsonc?|cdb)$/is.test(name);
}

const TOOL_FILE = new RegExp(
	`^(${[
		"package|packages?-lock|npm-shrinkwrap|[tj]sconfig(\\..+)?|bower|composer|deno|jsr",
		"biome|lerna|nx|turbo|vercel|renovate|angular|firebase|typedoc|cspell|tslint|nodemon",
		"omnisharp|launchSettings|appsettings(\\..+)?|project\\.assets|packages\\.lock",
		".+\\.(deps|runtimeconfig)|compile_commands|CMake(User)?Presets|vcpkg(-configuration)?",
		"extension_api|google-services|(babel|jest)\\.config",
	].join("|")})\\.jsonc?$`,
	"i",
);

export function isToolFile(name: string): boolean {
	return TOOL_FILE.test(name);
}

/** Folders with names that content could have too, so that only a `sign` beside them gives them away. */
const TOOL_FOLDERS: readonly { sign: RegExp; folders: RegExp; tool: string }[] = [
	{
		tool: "Unity",
		sign: /^ProjectSettings$/,
		folders: /^(Library|Temp|Logs|Builds?|Packages|ProjectSettings|UserSettings)$/i,
	},
	{
		tool: "Unreal",
		sign: /\.u(project|plugin)$/,
		folders: /^(Binaries|Intermediate|Saved|DerivedDataCache)$/,
	},
	{ tool: "Godot", sign: /^project\.godot$/, folders: /^(addons|android)$/ },
	{ tool: ".NET", sign: /\.(csproj|sln)$/, folders: /^(bin|obj)$/ },
	{ tool: "Node", sign: /^package\.json$/, folders: /^(out|coverage|temp)$/ },
	{ tool: "Cargo", sign: /^Cargo\.toml$/, folders: /^target$/ },
];

/** Why a folder is not looked into, given the names that lie `beside` it. */
export function reasonToPassBy(name: string, beside: readonly string[]): string | undefined {
	if (/^(node_modules|bower_components)$/.test(name)) return "It holds installed packages.";
	if (/^(build|dist)$/.test(name)) return "It holds a build.";
	const owner = TOOL_FOLDERS.find(
		({ sign, folders }) => folders.test(name) && beside.some((other) => sign.test(other)),
	);
	return owner && `It belongs to ${owner.tool}.`;
}

/** The same, given the names `inside` it. */
export function reasonToTurnBack(inside: readonly string[]): string | undefined {
	if (inside.includes(PROJECT_FILE)) return "It is a Muster project of its own.";
	const isMade = inside.some((name) => /^(CACHEDIR\.TAG|CMakeCache\.txt|pyvenv\.cfg)$/.test(name));
	return isMade ? "It holds a build." : undefined;
}
