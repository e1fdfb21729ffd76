import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';

const built = (path: string) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export default defineConfig({
  plugins: [viteSingleFile()],
  // The package as its users get it.
  resolve: { alias: { faceup: built('npm/faceup/browser.js') } },
  build: { outDir: built('web'), emptyOutDir: true, target: 'es2022', modulePreload: false },
});
