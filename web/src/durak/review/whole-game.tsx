// The review of a game with hidden cards: what each choice cost, by what its player knew.

import { useContext } from 'preact/hooks';
import { studying } from '../../actions/coaching';
import { lookingAt } from '../../actions/looking';
import type { ScreenProps } from '../../app/page';
import type { Figures, GameReview, Slip } from '../../engine/coach-protocol';
import type { Seat } from '../../engine/protocol';
import { LanguageContext, useNumberFormat, useWords } from '../../i18n';
import { Cost } from '../coach/cost';
import { costOf } from '../coach/drills';
import { Lesson } from '../coach/lesson';
import { otherSeat, type Side, sideOf } from '../document/board';
import { isTable } from '../document/document';
import { MoveLabels } from '../move-label';
import { ChancesChart } from './chances-chart';
import { TurningPoint } from './turning-point';

const MOST_SHOWN = { you: 3, opponent: 1 };

/** The few of one side's slips that mattered, the costliest first. */
export const costliest = ({ slips }: GameReview, side: Side, you: Seat): Slip[] =>
  slips
    .filter(({ player }) => sideOf(player, you) === side)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, MOST_SHOWN[side]);

function LuckAndSkill({ figures: { players }, board }: ScreenProps & { figures: Figures }) {
  const words = useWords();
  const signed = useNumberFormat({ signDisplay: 'exceptZero', maximumFractionDigits: 0 });
  const [yours, theirs] = [players[board.you], isTable(board) ? undefined : players[otherSeat(board.you)]];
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

/** The user's own is a question, and keeps its answer to itself. */
function SlipRow({ slip, ...props }: ScreenProps & { slip: Slip }) {
  const words = useWords();
  const language = useContext(LanguageContext);
  const { ply, played, exact, decision, better, taking, reason } = slip;
  const own = slip.player === props.board.you;
  const opening = own ? studying(String(decision)) : lookingAt(props.board, { line: 0, ply });
  return (
    <TurningPoint {...props} {...{ ply, played, opening }} estimated={!exact}>
      <span>
        <Cost {...slip} />
      </span>
      {own ? (
        <span class="invitation">{words.findBetter} →</span>
      ) : (
        <>
          <span>
            {words.better} <MoveLabels moves={better} taking={taking} />
          </span>
          <span class="hint">{reason?.[language]}</span>
        </>
      )}
    </TurningPoint>
  );
}

/** As much of it as is there. */
export function WholeGameReview({ review, ...props }: ScreenProps & { review: GameReview }) {
  const words = useWords();
  const { you } = props.board;
  const { figures } = review;
  const [yours, theirs] = [costliest(review, 'you', you), costliest(review, 'opponent', you)];
  const rows = (slips: Slip[]) => slips.map((slip) => <SlipRow key={slip.decision} {...props} slip={slip} />);
  return (
    <>
      {yours.length > 0 ? <h3>{words.costliest}</h3> : figures && <p>{words.noCostlyChoice}</p>}
      {rows(yours)}
      {figures && (
        <>
          {figures.left_out > 0 && <p class="hint">{words.leftOut(figures.left_out)}</p>}
          <ChancesChart {...props} chances={figures.chances} marked={[...yours, ...theirs]} />
          <LuckAndSkill {...props} figures={figures} />
          {rows(theirs)}
        </>
      )}
    </>
  );
}

/** One of the user's slips as a question, with a way on to the next that mattered. */
export function ReviewLesson({ review, slip, ...props }: ScreenProps & { review: GameReview; slip: Slip }) {
  const words = useWords();
  const { board, update } = props;
  const asked = costliest(review, 'you', board.you);
  const index = asked.findIndex(({ decision }) => decision === slip.decision);
  const next = asked[index + 1];
  return (
    <Lesson
      key={slip.decision}
      game={board}
      slip={slip}
      title={index < 0 ? words.review : `${words.review} · ${words.countOf(index + 1, asked.length)}`}
      onNext={next && (() => update(studying(String(next.decision)), 'replace'))}
      leaving={words.backToReview}
      onLeave={() => update(studying(null), 'replace')}
    />
  );
}
