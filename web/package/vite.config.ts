// Builds the package in build/npm/faceup. tsconfig.types.json adds its types.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, defineConfig, type Plugin, type Rollup } from 'vite';
import { toBase85 } from './src/base85';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const text = (relative: string) => readFileSync(path(relative), 'utf8');

async function workerScript(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [engine()],
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: path('src/worker.ts'), formats: ['iife'], name: 'worker' },
    },
  })) as [Rollup.RollupOutput];
  return output[0].code;
}

const TEXTS: Record<string, () => string | Promise<string>> = {
  'engine:packed': () => toBase85(gzipSync(readFileSync(path('../../build/wasm/engine.wasm')), { level: 9 })),
  'engine:worker': workerScript,
};

/** Provides the modules of src/modules.d.ts. */
function engine(): Plugin {
  return {
    name: 'engine',
    resolveId(id) {
      if (id === 'engine:loader') return path('../../build/wasm/engine.mjs');
      return id in TEXTS ? `\0${id}` : null;
    },
    async load(id) {
      const made = await TEXTS[id.slice(1)]?.();
      return made === undefined ? null : `export default ${JSON.stringify(made)};`;
    },
  };
}

/** Adds the files that are no code. The version is the project's. */
function papers(): Plugin {
  const version = /project\(faceup VERSION (\S+)/.exec(text('../../CMakeLists.txt'))?.[1];
  const manifest = { name: 'faceup', version, ...(JSON.parse(text('manifest.json')) as object) };
  const files = {
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'README.md': text('README.md'),
    LICENSE: text('../../LICENSE'),
    'NOTICES.txt': text('../NOTICES.txt'),
  };
  return {
    name: 'papers',
    generateBundle() {
      for (const [fileName, source] of Object.entries(files))
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

export default defineConfig({
  plugins: [engine(), papers()],
  build: {
    outDir: path('../../build/npm/faceup'),
    emptyOutDir: true,
    target: 'es2022',
    minify: false,
    reportCompressedSize: false,
    lib: { entry: [path('src/browser.ts'), path('src/node.ts')], formats: ['es'] },
    rollupOptions: { external: /^node:/, output: { chunkFileNames: 'faceup.js' } },
  },
});
