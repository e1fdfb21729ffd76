import { lookingAt } from '../../actions/looking';
import type { ScreenProps } from '../../app/page';
import type { Figures, Slip } from '../../engine/coach-protocol';
import { useNumberFormat, useWords } from '../../i18n';
import { hasUnknownCards } from '../document/board';
import { isTable } from '../document/document';
import { ownerOf } from '../document/tree';

const [WIDTH, HEIGHT] = [1000, 100];

interface ChancesChartProps extends ScreenProps {
  chances: Figures['chances'];
  marked: Slip[];
}

/** The user's chances over the game: dashed where estimated, solid where proved. A tap goes to that move. */
export function ChancesChart(props: ChancesChartProps) {
  const words = useWords();
  const percent = useNumberFormat({ style: 'percent' });
  const { board, update, chances, marked } = props;
  const { moves, steps } = board.replays[0];
  const hidesCards = isTable(board) || steps.some(hasUnknownCards);
  const x = (ply: number) => (ply / Math.max(moves.length, 1)) * WIDTH;
  const points = chances.map(({ ply, score, exact }) => ({
    ...{ ply, score, exact },
    at: `${x(ply).toFixed(1)} ${((1 - score) * HEIGHT).toFixed(1)}`,
  }));
  const stretches = (exact: boolean) =>
    points.map((point, index) => `${index > 0 && point.exact === exact ? 'L' : 'M'}${point.at}`).join('');
  const dots = (yours: boolean) =>
    marked
      .filter(({ player }) => (player === board.you) === yours)
      .map((slip) => `M${points.find(({ ply }) => ply > slip.ply)?.at ?? '0 0'}h0`)
      .join('');
  const pick = ({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = Math.min(Math.max((clientX - left) / width, 0), 1);
    update(lookingAt(board, { line: 0, ply: Math.round(share * moves.length) }));
  };
  const ends = [points[0], points.at(-1)].map((point) => percent(point?.score ?? 0.5)).join(' → ');

  return (
    <figure class="chart chances">
      <figcaption>
        {hidesCards ? words.chancesChart : `${words.chancesChart}, ${words.seeingAll}`}
        <span class="estimated">{words.chartKey.estimated}</span>
        <span class="proved">{words.chartKey.proved}</span>
      </figcaption>
      <div role="img" aria-label={`${words.chancesChart}: ${ends}`} data-tappable onClick={pick}>
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none">
          <path class="level" d={`M0 0H${WIDTH}M0 ${HEIGHT}H${WIDTH}`} />
          <path class="zero" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
          <polygon
            points={`0 ${HEIGHT} ${points.map(({ at }) => at).join(' ')} ${x(points.at(-1)?.ply ?? 0)} ${HEIGHT}`}
          />
          {ownerOf(board.tree) === 0 && <path class="cursor" d={`M${x(board.tree.ply)} 0V${HEIGHT}`} />}
          <path class="estimated" d={stretches(false)} />
          <path class="proved" d={stretches(true)} />
          <path class="slips theirs" d={dots(false)} />
          <path class="slips" d={dots(true)} />
        </svg>
        {[0, 0.5, 1].map((level) => (
          <span key={level} class="y" style={{ top: `${100 * (1 - level)}%` }}>
            {percent(level)}
          </span>
        ))}
      </div>
    </figure>
  );
}
