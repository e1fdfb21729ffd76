import { dealing, playingFrom } from '../../actions/playing';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button } from '../../ui/controls';
import { hasUnknownCards, isWholeGame, otherSeat, stepOf } from '../document/board';
import { isTable, unfinishedCards } from '../document/document';
import { START } from '../document/tree';
import { RecentGames } from '../games/recent-games';
import { UnfinishedPosition } from '../setup/unfinished';
import { Match } from './match';
import { GameOffer, NewGame } from './new-game';

export function PlayScreen(props: ScreenProps) {
  const words = useWords();
  const { board, update } = props;
  const panels = (
    <>
      <NewGame {...props} />
      <RecentGames {...props} />
    </>
  );
  const unfinished = unfinishedCards(board);
  if (unfinished || hasUnknownCards(stepOf(board))) {
    return (
      <main class="narrow">
        {unfinished ? (
          <UnfinishedPosition {...props} cards={unfinished} />
        ) : (
          <p class="panel">{words.cannotPlayUnknown}</p>
        )}
        {panels}
      </main>
    );
  }

  const restart = (you = board.you) => update(playingFrom(board, START, you));
  const whole = isWholeGame(board);
  const next = whole ? (
    <Button next onClick={() => update(dealing())}>
      {words.newGame}
    </Button>
  ) : (
    <Button next onClick={() => restart()}>
      {words.playAgain}
    </Button>
  );
  const intro = (
    <>
      <p class="advice">{words.playIntro}</p>
      {board.stage === 'example' && <GameOffer {...props} />}
    </>
  );
  return (
    <Match
      {...props}
      intro={!whole && intro}
      next={next}
      extraButton={
        !board.deal &&
        !isTable(board) && <Button onClick={() => restart(otherSeat(board.you))}>{words.swapSides}</Button>
      }
    >
      {panels}
    </Match>
  );
}
