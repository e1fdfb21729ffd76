// Makes the site from the single file: the same page, with what a browser needs to install it.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';

const COPIED = ['manifest.webmanifest', 'icon.svg', 'icon-192.png', 'icon-512.png'];
const POLICY = /<meta\s+http-equiv="Content-Security-Policy"[^>]*>/;

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export const digestOf = (content: string | Buffer): string =>
  createHash('sha256').update(content).digest('base64');

/** It may load its own files, and run no script but those that it came with. */
function sitePage(page: string): string {
  const scripts = [...page.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(
    ([, code = '']) => `'sha256-${digestOf(code)}'`,
  );
  const policy = [
    "default-src 'none'",
    `script-src ${scripts.join(' ')} 'wasm-unsafe-eval'`,
    "style-src 'unsafe-inline'",
    "worker-src 'self' blob:",
    "img-src 'self' data:",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return page.replace(
    POLICY,
    `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />
    <meta name="theme-color" content="#17654a" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-192.png" />`,
  );
}

async function writeSite(page: string, folder: string): Promise<void> {
  const files = [
    { name: 'index.html', content: sitePage(page) },
    ...COPIED.map((name) => ({ name, content: readFileSync(here(name)) })),
  ];
  await mkdir(folder, { recursive: true });
  for (const { name, content } of files) await writeFile(join(folder, name), content);
  await build({
    configFile: false,
    logLevel: 'warn',
    define: {
      SITE_FILES: JSON.stringify(
        files.map(({ name, content }) => ({ url: name, revision: digestOf(content) })),
      ),
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: 'es2022',
      lib: {
        entry: here('service-worker.ts'),
        formats: ['iife'],
        name: 'site',
        fileName: () => 'service-worker.js',
      },
    },
  });
}

export function site(): Plugin {
  return {
    name: 'site',
    async writeBundle({ dir = '' }) {
      await writeSite(await readFile(join(dir, 'index.html'), 'utf8'), join(dir, 'site'));
    },
  };
}
