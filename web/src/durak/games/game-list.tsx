import { useContext } from 'preact/hooks';
import { deletingGame, restoringGame } from '../../actions/listing';
import { openingGame } from '../../actions/looking';
import type { ScreenProps } from '../../app/page';
import { fanned } from '../../cards/card';
import { SuitIcon } from '../../cards/faces';
import { LanguageContext, useWords } from '../../i18n';
import type { Words } from '../../i18n/en';
import { Button } from '../../ui/controls';
import { IconButton } from '../../ui/icons';
import { type GameDocument, isTable, playersUnder } from '../document/document';
import { CardText } from '../move-label';
import { resultText } from '../names';

function titleOf(game: GameDocument, words: Words): string {
  const { stage, summary, lines, againstFaceup } = game;
  if (stage === 'sketch') return words.sketch;
  if (summary?.result) return resultText(game, summary.result, words);
  return againstFaceup || lines[0].moves.length > 0 ? words.unfinishedGame : words.position;
}

function factsOf(game: GameDocument, words: Words): string[] {
  const { kind, deal, puzzle, origin, againstFaceup, rules, lines, stage, draft } = game;
  return [
    words.kinds[kind],
    puzzle && words.puzzle,
    stage !== 'sketch' && isTable(game) && words.playerCount(playersUnder(rules)),
    deal && words.levelName(deal.level),
    origin && againstFaceup && words.retryFrom(origin.ply + 1),
    stage !== 'sketch' && words.ruleSets[rules.rules],
    stage !== 'sketch' && words.moveCount(lines[0].moves.length),
    stage !== 'sketch' && draft?.pending && words.hasDraft,
  ].filter((fact) => typeof fact === 'string');
}

/** The trump and the user's first cards, by which he knows a game again. */
function FirstCards({ game: { stage, draft, summary } }: { game: GameDocument }) {
  const words = useWords();
  const sketch = stage === 'sketch' ? draft?.cards : undefined;
  const { trump = null, hand = [] } = sketch ? { ...sketch, hand: sketch.hands.you } : (summary ?? {});
  return (
    <span class="first-cards">
      <small>{trump ? [words.trump, ' ', <SuitIcon suit={trump} />] : words.noTrump}</small>
      {fanned(hand, trump).map((card, index) => (
        <CardText key={index} card={card} />
      ))}
    </span>
  );
}

interface GameListProps extends ScreenProps {
  shown: GameDocument[];
  onDelete?: (id: string) => void;
}

export function GameList({ shown, board, update, onDelete }: GameListProps) {
  const words = useWords();
  const date = new Intl.DateTimeFormat(useContext(LanguageContext), {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const remove = (id: string) => {
    onDelete?.(id);
    update(deletingGame(id), 'replace');
  };
  return (
    <ul class="games">
      {shown.map((game) => (
        <li key={game.id} class={game.deleted ? 'deleted' : undefined}>
          <button aria-current={game.id === board.id} onClick={() => update(openingGame(game.id))}>
            <strong>
              {game.deleted ? `${words.deletedGame}: ${titleOf(game, words)}` : titleOf(game, words)}
            </strong>
            <FirstCards game={game} />
            <small>{[...factsOf(game, words), date.format(game.date)].join(' · ')}</small>
          </button>
          {game.deleted ? (
            <Button next onClick={() => update(restoringGame(game.id), 'replace')}>
              {onDelete ? words.undoDeletion : words.restoreGame}
            </Button>
          ) : (
            <IconButton icon="close" label={words.forgetGame} onClick={() => remove(game.id)} />
          )}
        </li>
      ))}
    </ul>
  );
}
