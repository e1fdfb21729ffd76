// The user's play over his stored games. Those without a review get one here, the latest first.

import { useEffect, useState } from 'preact/hooks';
import { studying } from '../../actions/coaching';
import type { ScreenProps } from '../../app/page';
import { ask, useQuery } from '../../engine/client';
import type { Progress } from '../../engine/coach-protocol';
import { useNumberFormat, useWords } from '../../i18n';
import { Button, Panel } from '../../ui/controls';
import { LineChart } from '../../ui/line-chart';
import type { GameDocument } from '../document/document';
import { DealOffer } from '../play/new-game';
import { useGameReview } from '../review/use-game-review';
import { Drill } from './drill';
import {
  costOf,
  drillOf,
  EVERY_KIND,
  type OwnSlip,
  ownSlips,
  type Reviewed,
  standingOf,
  tellsProgress,
} from './drills';

const useTenths = () => useNumberFormat({ minimumFractionDigits: 1, maximumFractionDigits: 1 });

function Backlog({ waiting, total, ...props }: ScreenProps & { waiting: GameDocument[]; total: number }) {
  const words = useWords();
  const [failures, setFailures] = useState<{ id: string; error: string }[]>([]);
  const left = waiting.filter((game) => !failures.some(({ id }) => id === game.id));
  const [next] = left;
  const [review, { error }] = useGameReview(props, next);
  useEffect(() => {
    if (next && error) setFailures([...failures, { id: next.id, error }]);
  }, [next?.id, error]);
  return (
    <>
      {next && (
        <label>
          {words.reviewingGames(left.length)}
          <progress value={(total - left.length + (review?.done ?? 0)) / total} />
        </label>
      )}
      {failures.map((failure) => (
        <p key={failure.id} class="problem" role="alert">
          {words.gamePassedOver} {failure.error}
        </p>
      ))}
    </>
  );
}

function Standing({ progress }: { progress: Progress }) {
  const words = useWords();
  const tenths = useTenths();
  const percent = useNumberFormat({ style: 'percent', maximumFractionDigits: 1 });
  const { games, decisions, lost_per_decision, level, level_range, trend, stretches } = progress;
  let played = 0;
  const points = stretches.map((stretch) => ({
    x: (played += stretch.games),
    y: 100 * stretch.lost_per_decision,
  }));
  return (
    <>
      {level !== null && level_range && (
        <div>
          <h3 class="headline" data-level={level}>
            {words.playsLike(tenths(level))}
          </h3>
          <p class="hint">{words.levelRange(tenths(level_range[0]), tenths(level_range[1]))}</p>
        </div>
      )}
      <dl class="shares">
        {[
          [words.tallies.games, games],
          [words.tallies.decisions, decisions],
          [words.tallies.lost, percent(lost_per_decision)],
        ].map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <LineChart caption={words.lossChart} points={points} format={(value) => percent(value / 100)} />
      <p>{words.trends[trend?.direction ?? 'early']}</p>
    </>
  );
}

function Kinds({ slips, games, update }: Pick<ScreenProps, 'update'> & { slips: OwnSlip[]; games: number }) {
  const words = useWords();
  const percent = useNumberFormat({ style: 'percent' });
  const kinds = [...new Set(slips.map(({ slip }) => slip.kind))]
    .map((kind) => {
      const own = slips.filter(({ slip }) => slip.kind === kind);
      return { kind, own, lost: own.reduce((sum, { slip }) => sum + costOf(slip), 0) };
    })
    .sort((a, b) => b.lost - a.lost);
  const count = (standing: ReturnType<typeof standingOf>) =>
    slips.filter((it) => standingOf(it) === standing).length;
  const drill = (kind: string) => (drillOf(slips, kind).length > 0 ? () => update(studying(kind)) : null);
  return (
    <Panel title={words.kindsOfSlip}>
      {kinds.length === 0 && <p>{words.noCostlyChoice}</p>}
      {count('back') > 0 && <p>{words.backToday(count('back'))}</p>}
      {count('waits') > 0 && <p class="hint">{words.backAnotherDay(count('waits'))}</p>}
      {kinds.length > 0 && (
        <Button primary onClick={drill(EVERY_KIND)}>
          {words.drillAll}
        </Button>
      )}
      <ul class="games kinds">
        {kinds.map(({ kind, own, lost }) => (
          <li key={kind}>
            <Button onClick={drill(kind)}>
              <strong>{words.slipKind(kind)}</strong>
              <meter value={lost} max={kinds[0]?.lost} aria-hidden="true" />
              <small>{words.kindFacts(own.length, percent(lost / games))}</small>
              <span class="invitation">{words.drill} →</span>
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function ProgressScreen(props: ScreenProps) {
  const words = useWords();
  const { page, games, reviews, update } = props;
  const all = games.filter(tellsProgress).map((game) => ({ game, review: reviews.of(game) }));
  const counted = all.filter((it): it is Reviewed => Boolean(it.review?.figures?.decisions));
  const totals = counted.flatMap(({ review }) => review.figures?.totals ?? []).reverse();
  const { answer: progress } = useQuery((request) => ask('board.progress', request), { totals });
  const slips = ownSlips(counted);
  if (page.lesson !== null) return <Drill key={page.lesson} {...props} slips={slips} kind={page.lesson} />;

  const waiting = all.flatMap(({ game, review }) => (review ? [] : [game]));
  return (
    <main class="narrow list">
      <Panel title={words.yourProgress}>
        <Backlog {...props} waiting={waiting} total={all.length} />
        {progress && progress.games > 0 && <Standing progress={progress} />}
        {counted.length + waiting.length === 0 && (
          <>
            <p>{words.noProgressYet}</p>
            <div class="buttons offer">
              <DealOffer {...props} />
            </div>
          </>
        )}
        <p class="hint">{words.whichGamesCount}</p>
      </Panel>
      {counted.length > 0 && <Kinds slips={slips} games={counted.length} update={update} />}
    </main>
  );
}
