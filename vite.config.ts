import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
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

export default defineConfig({
  root: "src/web",
  plugins: [react(), pwa],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // Inlined, all the art would ride along in the script of whichever page shows one picture.
    assetsInlineLimit: 0,
  },
});
