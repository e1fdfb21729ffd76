const [WIDTH, HEIGHT] = [1000, 300];
const MOST_DOTS = 60;
const MOST_GAPS = { x: 4, y: 7 };

/** Round numbers, from at most `low` to at least `high`. */
function ticks(low: number, high: number, mostGaps: number): number[] {
  const span = Math.max(high - low, 3);
  const unit = 10 ** Math.floor(Math.log10(span / 3));
  const gap = [1, 2, 5, 10].map((times) => times * unit).find((size) => span / size <= mostGaps) ?? unit;
  const first = Math.floor(low / gap);
  const count = Math.max(Math.ceil(high / gap) - first, 1) + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * gap);
}

interface LineChartProps {
  caption: string;
  /** From left to right. Each `x` is a whole number. */
  points: { x: number; y: number }[];
  format: (y: number) => string;
}

/** Labels are HTML, so they keep their size on a phone. */
export function LineChart({ caption, points, format }: LineChartProps) {
  const values = points.map(({ y }) => y);
  const levels = ticks(Math.min(0, ...values), Math.max(0, ...values), MOST_GAPS.y);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const [first, last] = [points[0]?.x ?? 0, points.at(-1)?.x ?? 0];
  const x = (value: number) => (last === first ? 0.5 : (value - first) / (last - first)) * WIDTH;
  const y = (value: number) => ((high - value) / (high - low)) * HEIGHT;
  const corners = points.map((point) => `${x(point.x).toFixed(1)},${y(point.y).toFixed(1)}`);
  const marks = ticks(first, last, MOST_GAPS.x).filter((mark) => mark >= first && mark <= last);

  return (
    <figure class="chart">
      <figcaption>{caption}</figcaption>
      <div
        role="img"
        aria-label={`${caption}: ${format(values[0] ?? 0)} → ${format(values.at(-1) ?? 0)}`}
        style={{ '--label': `${Math.max(...levels.map((level) => format(level).length))}ch` }}
      >
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none">
          {levels.map((level) => (
            <path key={level} class={level === 0 ? 'zero' : 'level'} d={`M0 ${y(level)}H${WIDTH}`} />
          ))}
          <polygon points={`${x(first)},${y(0)} ${corners.join(' ')} ${x(last)},${y(0)}`} />
          <polyline points={corners.join(' ')} />
          {points.length <= MOST_DOTS && (
            <path class="dots" d={corners.map((point) => `M${point}h0`).join('')} />
          )}
        </svg>
        {levels.map((level) => (
          <span key={level} class="y" style={{ top: `${(100 * y(level)) / HEIGHT}%` }}>
            {format(level)}
          </span>
        ))}
        {marks.map((mark) => (
          <span key={mark} class="x" style={{ left: `${(100 * x(mark)) / WIDTH}%` }}>
            {mark}
          </span>
        ))}
      </div>
    </figure>
  );
}
