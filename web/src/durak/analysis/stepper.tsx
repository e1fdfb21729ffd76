import { redoing, swappingSides, undoing } from '../../actions/analysing';
import { lookingAt } from '../../actions/looking';
import type { Edit, ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { IconButton } from '../../ui/icons';
import { useArrowKeys } from '../../ui/use-window-event';
import { hasUnknownCards, plyBeside, replayOf } from '../document/board';
import { isTable } from '../document/document';
import { undoneMoves } from '../document/tree';

export function Stepper({ page, board, update }: ScreenProps) {
  const words = useWords();
  const { moves, steps } = replayOf(board);
  const { line, ply } = board.tree;
  const step = (possible: boolean, edit: Edit) => (possible ? () => update(edit, 'replace') : null);
  const forward = (count: number) =>
    page.activity === 'entering'
      ? step(undoneMoves(board.tree).length > 0, redoing(board, count))
      : step(
          ply < moves.length,
          lookingAt(board, { line, ply: count === 1 ? plyBeside(board, 1) : moves.length }),
        );
  const [undo, redo] = [step(ply > 0, undoing(board)), forward(1)];
  useArrowKeys(undo, redo);
  return (
    <div class="stepper" data-repeats>
      <IconButton
        icon="first"
        label={words.toStart}
        onClick={step(ply > 0, lookingAt(board, { line, ply: 0 }))}
      />
      <IconButton icon="previous" label={words.undo} onClick={undo} />
      <IconButton icon="next" label={words.redo} onClick={redo} />
      <IconButton icon="last" label={words.toEnd} onClick={forward(Infinity)} />
      {!board.deal && !isTable(board) && !hasUnknownCards(steps[0]) && (
        <IconButton icon="swap" label={words.swapSides} onClick={step(true, swappingSides(board))} />
      )}
    </div>
  );
}
