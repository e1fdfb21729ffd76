import { colourOf, rankSign, spokenCard, SUIT_SIGNS, suitOf } from '../cards/card';
import { type CardName, HIDDEN, type Move } from '../engine/protocol';
import { useWords } from '../i18n';

export function CardText({ card }: { card: CardName }) {
  const words = useWords();
  if (card === HIDDEN) return <b>{HIDDEN}</b>;
  const suit = suitOf(card);
  // U+FE0E keeps phones from drawing the suit as an emoji.
  return <b class={colourOf(suit)}>{`${rankSign(card, words)}${SUIT_SIGNS[suit]}\uFE0E`}</b>;
}

/** `taking` tells whether the defender had taken: some languages then end the round with another word. */
export function MoveLabel({ move, taking }: { move: Move; taking: boolean }) {
  const words = useWords();
  const ending = taking ? words.doneAfterTake : words.verbs.done;
  const verb = move.passes ? words.pass : move.verb === 'done' ? ending : words.verbs[move.verb];
  const spoken = move.cards.map((card, index) => {
    const target = move.targets[index];
    return target
      ? words.coverName(spokenCard(card, words), spokenCard(target, words))
      : spokenCard(card, words);
  });
  return (
    <span class="move-label" role="img" aria-label={`${verb} ${spoken.join(', ')}`.trim()}>
      {verb}
      {move.cards.map((card, index) => {
        const target = move.targets[index];
        return (
          <span key={index}>
            {' '}
            {target && [<CardText card={target} />, '–']}
            <CardText card={card} />
          </span>
        );
      })}
    </span>
  );
}

/** The moves of one go, or several that would each do. */
export function MoveLabels({ moves, taking }: { moves: Move[]; taking: boolean }) {
  return <>{moves.map((move, index) => [index > 0 && ', ', <MoveLabel move={move} taking={taking} />])}</>;
}
