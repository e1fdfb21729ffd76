import { useEffect, useMemo, useRef } from 'preact/hooks';
import { playingFrom, settingPuzzle } from '../../actions/playing';
import { storedTerms } from '../../app/own-rules';
import type { ScreenProps } from '../../app/page';
import { positionRules } from '../../engine/catalogue';
import { randomSeed, type Search, useSearch } from '../../engine/client';
import { useWords } from '../../i18n';
import { Button, Panel, Segments } from '../../ui/controls';
import { SearchProgress } from '../../ui/search-progress';
import { useStateFor } from '../../ui/use-state-for';
import { type Board, outcomeOf, replayOf, spotOf, winnerBeside } from '../document/board';
import { PUZZLE_SIZES, type PuzzleSize } from '../document/document';
import { START } from '../document/tree';
import { Headline } from '../verdict';
import { Match } from './match';
import { RuleControls, useTerms } from './rule-controls';

const CARDS_IN_HANDS: Record<PuzzleSize, string> = { small: '4,4', medium: '5,5', large: '7,7' };

/** Finds a puzzle when asked, or at once if the board holds none, and puts it on the board. */
function usePuzzleOrder({ page, board, update }: ScreenProps) {
  const newOrder = (size: PuzzleSize, rules = storedTerms().rules) => ({
    size,
    rules: positionRules(rules),
    seed: randomSeed(),
  });
  const first = useMemo(
    () => (board.puzzle ? null : newOrder(page.order?.size ?? 'small', page.order?.rules ?? undefined)),
    [board.id, page.order],
  );
  const [order, setOrder] = useStateFor(first ?? board.id, first);
  const search = useSearch(
    'board.puzzle',
    order && { ...order.rules, seed: order.seed, cards: CARDS_IN_HANDS[order.size] },
  );
  const found = search.answer?.position;
  useEffect(() => {
    if (found && order)
      update(settingPuzzle(found, order.rules, order.size), board.puzzle ? 'push' : 'background');
  }, [found]);
  return { search, ordered: order?.size, order: (size: PuzzleSize) => setOrder(newOrder(size)) };
}

/** Whether the user's first move wins. A link may hold a puzzle in which none does. */
function useFirstMove(board: Board): { made: boolean; last: boolean; wins: boolean | null; search: Search } {
  const { moves, steps } = replayOf(board);
  const number = moves.slice(0, board.tree.ply).findIndex(({ by }) => by === board.you) + 1;
  const after = number > 0 && board.puzzle ? steps[number] : undefined;
  const search = useSearch('board.ratings', after ? spotOf(board, after) : null);
  const winner = winnerBeside(after?.fools ?? null, board.you) ?? search.answer?.winner ?? 'unknown';
  const made = after !== undefined;
  return {
    made,
    last: made && number === board.tree.ply,
    wins: winner === 'unknown' ? null : winner === board.you,
    search,
  };
}

/** Whether the win is proved to be gone. While the search runs, the last answer stands. */
function useThrownAway(board: Board, hadWin: boolean): boolean {
  const winner = useSearch('board.ratings', hadWin ? spotOf(board) : null).answer?.winner ?? 'unknown';
  const gone = useRef(false);
  if (!hadWin || winner !== 'unknown') gone.current = hadWin && winner !== board.you;
  return gone.current;
}

export function PuzzleScreen(props: ScreenProps) {
  const words = useWords();
  const { board, update } = props;
  const { search, ordered, order } = usePuzzleOrder(props);
  const size = ordered ?? board.puzzle ?? 'small';
  const lead = useFirstMove(board);
  // A wrong lead waits for the user, unless its refutation was asked for.
  const [refuting, setRefuting] = useStateFor(board.tree, false);
  const waiting = lead.last && !lead.wins && !refuting;
  const thrownAway = useThrownAway(board, lead.wins === true);
  const [{ rules }, chooseRules] = useTerms();

  const panel = (
    <Panel title={words.modes.puzzle}>
      <Segments
        label={words.puzzleSize}
        options={PUZZLE_SIZES}
        value={size}
        onChange={order}
        show={(option) => words.puzzleSizes[option]}
      />
      <RuleControls
        rules={rules}
        onChange={(changed) => {
          chooseRules(changed);
          order(size);
        }}
      />
      <Button primary onClick={() => order(size)}>
        {words.newPuzzle}
      </Button>
      <SearchProgress searches={[search]} />
    </Panel>
  );
  if (!board.puzzle) {
    return (
      <main class="narrow">
        <div class="panel">
          <Headline>{words.findingPuzzle}</Headline>
        </div>
        {panel}
      </main>
    );
  }

  const solved = outcomeOf(board) === board.you;
  let headline: string | undefined;
  if (ordered) headline = words.findingPuzzle;
  else if (!lead.made) headline = words.puzzleTask;
  else if (lead.wins === false) headline = words.puzzleWrong;
  else if (solved) headline = words.puzzleSolved;

  const tryAgain = (
    <Button primary next onClick={() => update(playingFrom(board, START))}>
      {words.tryAgain}
    </Button>
  );
  const intro = (
    <>
      {!lead.made && <p class="advice">{words.puzzleIntro}</p>}
      {lead.wins && <p>{thrownAway ? words.puzzleThrownAway : words.puzzleRight}</p>}
      {(lead.wins === false || thrownAway) && (
        <div class="buttons">
          {tryAgain}
          {waiting && <Button onClick={() => setRefuting(true)}>{words.seeWhy}</Button>}
        </div>
      )}
      {lead.wins === null && <SearchProgress searches={[lead.search]} />}
    </>
  );
  const next = solved ? (
    <Button next onClick={() => order(size)}>
      {words.nextPuzzle}
    </Button>
  ) : (
    tryAgain
  );
  return (
    <Match {...props} headline={headline} paused={waiting || ordered !== undefined} intro={intro} next={next}>
      {panel}
    </Match>
  );
}
