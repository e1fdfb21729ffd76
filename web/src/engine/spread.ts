// Spreads a review over several workers. Its parts do not depend on each other, so their number changes nothing.

import type { Lane } from './lane';
import type { Job, Result } from './protocol';

interface Part {
  parts: number;
  found: string;
}

/** As `Lane.run`. Until it is done, an answer has only `steps_done` and `steps`. */
export function spread(lanes: [Lane, ...Lane[]], job: Job, listener: (result: Result) => void): () => void {
  const cancels = new Map<Lane, () => void>();
  const found: string[] = [];
  let next = 0;
  const cancelAll = () => {
    for (const cancel of cancels.values()) cancel();
  };
  const start = (lane: Lane, fields: object, heed: typeof listener) =>
    cancels.set(lane, lane.run({ ...job, request: { ...job.request, ...fields } }, heed));

  function takePart(lane: Lane): void {
    const part = next++;
    start(lane, { part }, (result) => {
      if ('error' in result) {
        cancelAll();
        listener(result);
        return;
      }
      const answer = result.answer as Part;
      if (part >= answer.parts) return;
      found.push(answer.found);
      const progress = { resume: undefined, steps_done: found.length, steps: answer.parts + 1 };
      listener({ answer: progress, done: false, nodes: 0 });
      // The first lane puts them together, since it has kept what the first part found.
      if (found.length === answer.parts) start(lanes[0], { found: found.join('') }, listener);
      else if (next < answer.parts) takePart(lane);
    });
  }

  for (const lane of lanes) takePart(lane);
  return cancelAll;
}
