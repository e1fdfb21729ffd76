// The review of a game with hidden cards: what each choice cost, by what its player knew.

import type { ScreenProps } from '../../app/page';
import type { Decision, GameReview, Seat } from '../../engine/protocol';
import { useNumberFormat, useWords } from '../../i18n';
import { Mark } from '../../ui/icons';
import { otherSeat, sideOf } from '../document/board';
import { worthOfScore } from '../use-worths';
import { ChancesChart } from './chances-chart';
import { TurningPoint } from './turning-point';

const MOST_SHOWN = { you: 3, opponent: 1 };

const costOf = ({ score, best_score }: Decision): number => best_score - score;

/** The user's own come first. */
function costliest(decisions: Decision[], you: Seat): Decision[] {
  const graded = decisions.filter(({ grade }) => grade).sort((a, b) => costOf(b) - costOf(a));
  return [you, otherSeat(you)].flatMap((seat) =>
    graded.filter(({ player }) => player === seat).slice(0, MOST_SHOWN[sideOf(seat, you)]),
  );
}

function LuckAndSkill({ players, you }: { players: GameReview['players']; you: Seat }) {
  const words = useWords();
  const signed = useNumberFormat({ signDisplay: 'exceptZero', maximumFractionDigits: 0 });
  const [yours, theirs] = [players[you], players[otherSeat(you)]];
  const rows = [
    [words.shares.you, yours && -yours.lost],
    [words.shares.opponent, theirs?.lost],
    [words.shares.luck, yours?.luck],
  ] as const;
  return (
    <div>
      <dl class="shares">
        {rows.map(
          ([label, share]) =>
            share !== undefined && (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{signed(100 * share)}</dd>
              </div>
            ),
        )}
      </dl>
      <p class="hint">{words.points}</p>
    </div>
  );
}

export function WholeGameReview({ review, ...props }: ScreenProps & { review: GameReview }) {
  const words = useWords();
  const { you } = props.board;
  const shown = costliest(review.decisions, you);
  return (
    <>
      <ChancesChart {...props} chances={review.chances} marked={shown} />
      <LuckAndSkill players={review.players} you={you} />
      {shown.length > 0 ? <h3>{words.costliest}</h3> : <p>{words.noCostlyChoice}</p>}
      {shown.map(({ step, move, best, score, best_score, exact, grade, reason }) => (
        <TurningPoint
          key={`${step} ${move}`}
          {...props}
          number={step + 1}
          better={[best]}
          estimated={!exact}
          reason={reason}
        >
          {grade && words.grades[grade]}: <Mark value={worthOfScore(best_score, exact)} /> →{' '}
          <Mark value={worthOfScore(score, exact)} /> {exact && <small>{words.chartKey.proved}</small>}
        </TurningPoint>
      ))}
    </>
  );
}
