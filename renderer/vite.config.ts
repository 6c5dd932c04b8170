import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
	root: "renderer",
	base: "./",
	plugins: [react()],
	build: {
		outDir: "../dist/renderer",
		emptyOutDir: false,
		// The first browsers with light-dark(), on which the theme rests.
		target: ["chrome123", "firefox120", "safari17.5"],
		// What a page needs to start is one file, however many of its later parts share that code.
		rolldownOptions: {
			output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } },
		},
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
