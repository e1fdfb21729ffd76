// node tests/model/long-walk.js [STEPS [SEED]]: the model test for longer. It stops at a walk that breaks a rule.

import { loadPage } from './load.js';
import { takeWalks } from './walk.js';

const [wanted = 1e6, firstSeed = 1] = process.argv.slice(2).map(Number);
const page = await loadPage();
for (let steps = 0, seed = firstSeed; steps < wanted; seed++) {
  for (const count of Object.values(await takeWalks(page, { numRuns: 250, seed }))) steps += count;
  console.log(`seed ${seed}: ${steps} steps so far`);
}
