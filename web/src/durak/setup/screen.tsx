import { pasting } from '../../actions/opening';
import {
  canUndoDraft,
  cardsInSetUp,
  clearing,
  correctsGame,
  drafting,
  droppingDraft,
  solving,
  typing,
  undoingDraft,
  usingBoard,
} from '../../actions/setting-up';
import { type ScreenProps, typedOn } from '../../app/page';
import { useQuery } from '../../engine/client';
import { HIDDEN } from '../../engine/protocol';
import { useWords } from '../../i18n';
import { Button, TextForm } from '../../ui/controls';
import { stepOf } from '../document/board';
import { Felt } from '../table/felt';
import { cardsOn } from '../table/layout';
import { type Draft, hasUnknown, inPack, keeping, lacksCards } from './draft';
import { DraftOptions } from './draft-options';
import { gameOfDraft } from './open-draft';
import { PackPicker } from './pack-picker';
import { SeatingOptions } from './seating-options';

export function SetupScreen({ page, board, update }: ScreenProps) {
  const words = useWords();
  const draft = inPack(cardsInSetUp(board));
  const { error, current } = useQuery(gameOfDraft, draft);
  const typed = typedOn(page);
  const hasText = typed.trim() !== '';
  const changed = Boolean(board.draft?.pending) || board.stage === 'sketch';

  const onChange = (change: (draft: Draft) => Draft) => update(drafting(change), 'replace');
  const start = (mode: 'analyse' | 'play') =>
    error !== null && current && !hasText ? null : () => update(solving(mode));

  return (
    <main class="setup">
      <div class="stage">
        <PackPicker draft={draft} onChange={onChange}>
          <Button onClick={() => update(clearing, board.stage ? 'replace' : 'push')}>{words.clear}</Button>
          <Button onClick={canUndoDraft(board) ? () => update(undoingDraft, 'replace') : null}>
            {words.undoChange}
          </Button>
        </PackPicker>
        <Felt
          layout={draft}
          rules={draft.rules}
          piles={draft.stock.length > 0}
          control={(card) => ({ onTap: () => onChange((now) => keeping(now, (other) => other !== card)) })}
        />
      </div>
      <div class="side">
        <SeatingOptions draft={draft} onChange={onChange} />
        <DraftOptions draft={draft} onChange={onChange} />
        <div class="panel">
          <div role="status">
            {hasText && <p class="hint">{words.solvesText}</p>}
            {!hasText &&
              error !== null &&
              (lacksCards(draft) ? (
                <p class="hint">{draft.seating ? words.unfinishedTable : words.unfinished}</p>
              ) : (
                <p class="problem">{error}</p>
              ))}
            {!hasText && changed && board.lines[0].moves.length > 0 && (
              <p class="hint">{correctsGame(page) ? words.draftCorrects : words.draftMakesGame}</p>
            )}
          </div>
          <div class="buttons">
            <Button primary onClick={start('analyse')}>
              {words.solve}
            </Button>
            {(hasText || !hasUnknown(draft)) && <Button onClick={start('play')}>{words.playSolver}</Button>}
          </div>
          <div class="buttons">
            {board.tree.ply > 0 && !stepOf(board).fools && !cardsOn(stepOf(board).table).includes(HIDDEN) && (
              <Button onClick={() => update(usingBoard(board))}>{words.useBoard}</Button>
            )}
            {changed && <Button onClick={() => update(droppingDraft, 'replace')}>{words.dropDraft}</Button>}
          </div>
        </div>
        <div class="panel">
          <TextForm
            label={words.pasteLabel}
            text={typed}
            placeholder="H: 6S 7S AD / 8S 9H KD"
            submit={words.open}
            onInput={(text) => update(typing(text), 'replace')}
            onSubmit={() => update((now, library) => pasting(typedOn(now))(now, library))}
          />
        </div>
      </div>
    </main>
  );
}
