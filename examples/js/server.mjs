// A person plays Durak against a level, in a browser on this machine.
// npm install FACEUP.tgz && node server.mjs [PORT]

import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { FaceupError, load } from 'faceup';

const PERSON = 0;
const page = readFileSync(new URL('page.html', import.meta.url));
const faceup = await load();
// A real app would keep `game.save()` in its database.
const tables = new Map();

async function letLevelsPlay({ game, level }) {
  while (game.toMove !== null && game.toMove !== PERSON) {
    await game.play(game.toMove, await game.choose({ level }));
  }
  return game.state(PERSON);
}

async function answer(path, query) {
  if (path === '/deal') {
    const game = await faceup.deal({ players: query.get('players') });
    const [id, table] = [randomUUID(), { game, level: query.get('level') }];
    const state = await letLevelsPlay(table);
    tables.set(id, table);
    return [200, { id, state }];
  }
  const table = tables.get(query.get('id'));
  if (path !== '/play' || !table) return [404, { error: 'there is no such game' }];
  await table.game.play(PERSON, query.get('move'));
  return [200, { state: await letLevelsPlay(table) }];
}

// A state and an error of faceup's hold no hidden card, so both go out as they are.
const refusal = (error) => (error instanceof FaceupError ? [400, { error: error.message }] : [500, {}]);

const server = createServer(async (request, response) => {
  if (request.method !== 'POST') return response.setHeader('Content-Type', 'text/html').end(page);
  const [path, query] = request.url.split('?');
  const [status, body] = await answer(path, new URLSearchParams(query)).catch(refusal);
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));
});
server.listen(Number(process.argv[2] ?? 8080), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
