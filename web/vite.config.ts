import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { toBase85 } from './src/engine/base85';

const built = (path: string) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));

const packed = () => toBase85(gzipSync(readFileSync(built('wasm/engine.wasm')), { level: 9 }));

/** Provides the two modules of src/engine/modules.d.ts. */
function engine(): Plugin {
  const text = '\0engine:packed';
  return {
    name: 'engine',
    resolveId: (id) => ({ 'engine:loader': built('wasm/engine.mjs'), 'engine:packed': text })[id],
    load: (id) => (id === text ? `export default '${packed()}';` : null),
  };
}

export default defineConfig({
  plugins: [engine(), viteSingleFile()],
  worker: { plugins: () => [engine()] },
  build: { outDir: built('web'), emptyOutDir: true, target: 'es2022', modulePreload: false },
});
