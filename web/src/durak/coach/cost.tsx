import type { Judgement } from '../../engine/coach-protocol';
import { useWords } from '../../i18n';
import { Mark } from '../../ui/icons';
import { worthOfScore } from '../use-worths';

/** A move's grade, and what it did to its player's chances. */
export function Cost({ grade, score, best_score, exact }: Judgement) {
  const words = useWords();
  return (
    <>
      {grade && `${words.grades[grade]}: `}
      <Mark value={worthOfScore(best_score, exact)} /> → <Mark value={worthOfScore(score, exact)} />{' '}
      {exact && <small>{words.chartKey.proved}</small>}
    </>
  );
}
