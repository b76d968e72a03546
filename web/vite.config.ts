import react from "@vitejs/plugin-react";
import icons from "unplugin-icons/vite";
import { defineConfig } from "vitest/config";

const server = `http://127.0.0.1:${process.env.SHAMBLE_PORT ?? 8000}`;

export default defineConfig({
  plugins: [react(), icons({ compiler: "jsx", jsx: "react", scale: 1 })],
  build: {
    outDir: "../src/shamble/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Else the front page, which uses some of the kit, would load all of it.
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: /\/src\/ui\/index\.ts$/, sideEffects: false }] },
    },
  },
  server: {
    proxy: {
      "/api": { target: server, ws: true },
      "/ws": { target: server, ws: true },
    },
  },
  test: { restoreMocks: true, unstubGlobals: true },
});
