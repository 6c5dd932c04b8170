import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
	root: "renderer",
	base: "./",
	plugins: [react()],
	build: {
		outDir: "../dist/renderer",
		emptyOutDir: true,
		// The first browsers with light-dark(), on which the theme rests.
		target: ["chrome123", "firefox120", "safari17.5"],
		// Apart, so that neither page waits for the other's code.
		rolldownOptions: { input: ["renderer/index.html", "renderer/welcome.html"] },
		assetsInlineLimit: 0,
		modulePreload: { polyfill: false },
		reportCompressedSize: false,
		// Monaco is large, and loads only when first needed.
		chunkSizeWarningLimit: 5000,
	},
	// A worker may load nothing further, and the host knows one by the `.worker` in its name.
	worker: {
		format: "iife",
		rolldownOptions: { output: { entryFileNames: "assets/[name]-[hash].js" } },
	},
});
