import { load } from 'faceup';

void Promise.all([load(), load({ workers: 0 })]).then(async (engines) => {
  const games = await Promise.all(engines.map((engine) => engine.deal({ players: 3 })));
  postMessage(games.map((game) => game.players));
});
