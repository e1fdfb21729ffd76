// Spreads a review over several workers. Its parts do not depend on each other, so their number changes nothing.

import type { Figures, GameReview, Slip } from './coach-protocol';
import type { Lane } from './lane';
import type { Job, Result } from './protocol';

interface Part {
  parts: number;
  found: string;
  slips: Slip[];
}

/** As `Lane.run`. Each answer is a GameReview. */
export function spread(lanes: [Lane, ...Lane[]], job: Job, listener: (result: Result) => void): () => void {
  const cancels = new Map<Lane, () => void>();
  const found: string[] = [];
  let slips: Slip[] = [];
  let next = 0;
  const cancelAll = () => {
    for (const cancel of cancels.values()) cancel();
  };
  const tell = (review: GameReview) => listener({ answer: review, done: review.figures !== null, nodes: 0 });

  function start(lane: Lane, fields: object, heed: (answer: object) => void): void {
    const cancel = lane.run({ ...job, request: { ...job.request, ...fields } }, (result) => {
      if ('answer' in result) {
        heed(result.answer);
        return;
      }
      cancelAll();
      listener(result);
    });
    cancels.set(lane, cancel);
  }

  function takePart(lane: Lane): void {
    const part = next++;
    start(lane, { part }, (given) => {
      const answer = given as Part;
      if (part >= answer.parts) return;
      found.push(answer.found);
      slips = [...slips, ...answer.slips].sort((a, b) => a.ply - b.ply || a.decision - b.decision);
      tell({ slips, figures: null, done: found.length / (answer.parts + 1) });
      if (next < answer.parts) takePart(lane);
      if (found.length < answer.parts) return;
      // The first lane puts them together, since it has kept what the first part found.
      start(lanes[0], { found: found.join('') }, (figures) =>
        tell({ slips, figures: figures as Figures, done: 1 }),
      );
    });
  }

  for (const lane of lanes) takePart(lane);
  return cancelAll;
}
