import { colourOf, rankSign, spokenCard, SUIT_SIGNS, suitOf } from '../cards/card';
import type { CardName, Move } from '../engine/protocol';
import { useWords } from '../i18n';

export function CardText({ card }: { card: CardName }) {
  const suit = suitOf(card);
  // U+FE0E keeps phones from drawing the suit as an emoji.
  return <b class={colourOf(suit)}>{`${rankSign(card, useWords())}${SUIT_SIGNS[suit]}\uFE0E`}</b>;
}

/** `taking` tells whether the defender had taken: some languages then end the round with another word. */
export function MoveLabel({ move, taking }: { move: Move; taking: boolean }) {
  const words = useWords();
  const verb = move.verb === 'done' && taking ? words.doneAfterTake : words.verbs[move.verb];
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
          <span key={card}>
            {' '}
            {target && [<CardText card={target} />, '–']}
            <CardText card={card} />
          </span>
        );
      })}
    </span>
  );
}
