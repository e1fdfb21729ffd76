// The game's moves, with each side line under the round in which it branches off.

import { deletingLine, promoting } from '../../actions/analysing';
import { lookingAt } from '../../actions/looking';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { IconButton } from '../../ui/icons';
import { canBeEntered } from '../document/document';
import { forkOf, ownerOf } from '../document/tree';
import { MoveList } from '../move-list';

interface LineProps extends ScreenProps {
  index: number;
  /** The numbers of the game's mistakes. */
  mistakes?: number[];
}

function SideLine(props: LineProps) {
  const words = useWords();
  const { board, update, index } = props;
  const { kind } = board.lines[index] ?? board.lines[0];
  return (
    <div class={`side-line ${kind}`} role="group" aria-label={words.lineKinds[kind]}>
      <p>
        <span>{words.lineKinds[kind]}</span>
        {canBeEntered(board) && (
          <IconButton icon="promote" label={words.promote} onClick={() => update(promoting(board, index))} />
        )}
        <IconButton
          icon="close"
          label={words.deleteLine}
          onClick={() => update(deletingLine(board, index))}
        />
      </p>
      <MoveTree {...props} mistakes={[]} />
    </div>
  );
}

export function MoveTree(props: LineProps) {
  const { board, update, index, mistakes } = props;
  const { tree } = board;
  const { moves, steps } = board.replays[index] ?? board.replays[0];
  // A branch stands by the move that it replaces, or by the last one if it only goes on.
  const branchesAt = (first: number, last: number) =>
    tree.lines.map((_, other) => {
      if (other <= index) return null;
      const { parent, ply } = forkOf(tree, other);
      const number = Math.min(ply + 1, moves.length);
      return (
        parent === index &&
        number >= first &&
        number <= last && <SideLine key={other} {...props} index={other} />
      );
    });
  return (
    <>
      <MoveList
        moves={moves}
        taking={steps[0].taking}
        board={board}
        skipped={index > 0 ? forkOf(tree, index).ply : 0}
        current={ownerOf(tree) === index ? tree.ply : undefined}
        mistakes={mistakes}
        onPick={(ply) => update(lookingAt(board, { line: index, ply }), 'replace')}
        below={branchesAt}
      />
      {moves.length === 0 && branchesAt(0, 0)}
    </>
  );
}
