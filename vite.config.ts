import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const pwa = VitePWA({
  strategies: "injectManifest",
  srcDir: ".",
  filename: "service-worker.ts",
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: { globPatterns: ["index.html", "assets/*"], rollupFormat: "iife" },
  manifest: {
    name: "Bedside",
    short_name: "Bedside",
    description: "Free practice for the CNA exam.",
    start_url: "/",
    display: "standalone",
    theme_color: "#fbf7f0",
    background_color: "#fbf7f0",
    icons: [
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
});

/** Left to itself, the bundler makes dozens of files of a few hundred bytes, each a round trip. */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: "app", tags: ["$initial"] },
  { name: "kit", test: /[\\/](src[\\/]web[\\/](ui|platform)|lucide-react|@tanstack)[\\/]/ },
  { name: "home", test: /[\\/]src[\\/]web[\\/]home[\\/]/ },
];

/** Chromium then compiles a script on another thread as it arrives, and not during a tap. */
const compileHints: Plugin = {
  name: "compile-hints",
  generateBundle: {
    // It must be the first line, and Vite puts its own in front of a banner.
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export default defineConfig(({ isSsrBuild }) => ({
  root: "src/web",
  plugins: isSsrBuild ? [react()] : [react(), compileHints, pwa],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // Inlined, all the art would ride along in the script of whichever page shows one picture.
    assetsInlineLimit: 0,
    cssCodeSplit: false,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
}));
