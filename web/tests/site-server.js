// Serves build/web/site on the loopback address, in a folder as GitHub Pages does.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const SITE = new URL('../../build/web/site/', import.meta.url);
const TYPES = {
  html: 'text/html',
  js: 'text/javascript',
  webmanifest: 'application/manifest+json',
  png: 'image/png',
  svg: 'image/svg+xml',
};

const digestOf = (content) => createHash('sha256').update(content).digest('base64');

export async function serveSite() {
  const files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(new URL(name, SITE))]));
  const server = createServer(({ url }, response) => {
    const name = /^\/faceup\/([^?]*)/.exec(url)?.[1] || 'index.html';
    if (!files.has(name)) return response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': TYPES[name.split('.').at(-1)],
      'cache-control': 'max-age=600',
    });
    response.end(files.get(name));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}/faceup/`,
    /** As a later build would be: another page, and so another digest of it. */
    publishNewer() {
      const page = files.get('index.html');
      const newer = page.toString().replace('<html lang="en">', '<html lang="en" data-newer>');
      files.set('index.html', newer);
      files.set(
        'service-worker.js',
        files.get('service-worker.js').toString().replace(digestOf(page), digestOf(newer)),
      );
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
