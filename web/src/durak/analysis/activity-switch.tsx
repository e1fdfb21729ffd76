import { canCorrect, startingCorrection, switchingTo } from '../../actions/analysing';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button, Segments } from '../../ui/controls';
import { canBeEntered } from '../document/document';
import { MoveLabel } from '../move-label';

/** Says what a move does to the game, and lets the user choose. */
export function ActivitySwitch({ page: { activity }, board, update }: ScreenProps) {
  const words = useWords();
  if (!canBeEntered(board)) return <p class="hint">{words.playedIsFinal}</p>;
  const { moves, steps } = board.replays[0];
  const index = activity === 'correcting' ? board.tree.ply : board.tree.ply - 1;
  const move = moves[index];
  const label = move && <MoveLabel move={move} taking={steps[index]?.taking ?? false} />;
  return (
    <div class="activity">
      <Segments
        label={words.activityHints[activity]}
        options={['entering', 'exploring'] as const}
        value={activity === 'exploring' ? activity : 'entering'}
        onChange={(chosen) => update(switchingTo(chosen), 'replace')}
        show={(option) => words.activities[option]}
      />
      {activity === 'correcting' ? (
        <Button onClick={() => update(switchingTo('entering'), 'replace')}>
          {words.leaveAsItIs} {label}
        </Button>
      ) : (
        canCorrect(board) && (
          <Button onClick={() => update(startingCorrection(board), 'replace')}>
            {words.correctMove} {label}
          </Button>
        )
      )}
    </div>
  );
}
