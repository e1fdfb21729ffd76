import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { digestOf, site } from './site/plugin';

const built = (path: string) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export default defineConfig({
  plugins: [viteSingleFile(), site()],
  define: { ENGINE_STAMP: JSON.stringify(digestOf(readFileSync(built('wasm/engine.wasm')))) },
  // The package as its users get it.
  resolve: { alias: { faceup: built('npm/faceup/browser.js') } },
  build: { outDir: built('web'), emptyOutDir: true, target: 'es2022', modulePreload: false },
});
