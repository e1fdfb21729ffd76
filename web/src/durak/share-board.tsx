import { linkTo } from '../app/address';
import type { ScreenProps } from '../app/page';
import { positionRules } from '../engine/catalogue';
import { SEATS } from '../engine/protocol';
import { useWords } from '../i18n';
import { Share } from '../ui/share';
import { endOf, hasUnknownCards, stepOf } from './document/board';
import { areUsual, isTable, seatAt, withPack } from './document/document';
import { withRulesNamed, withSide } from './document/records';
import { linesOf, START } from './document/tree';

export function ShareBoard({ page, board }: ScreenProps) {
  const words = useWords();
  const step = stepOf(board);
  const { document } = page;
  // A puzzle is passed on to be solved.
  const link = linkTo(
    page.mode === 'puzzle' ? { ...page, document: { ...document, lines: linesOf([]) }, cursor: START } : page,
  );
  // The texts of a dealt game would show the opponent's cards.
  if (board.deal && !endOf(board)) return <Share link={link} />;
  const hasPosition =
    !step.fools && (!hasUnknownCards(step) || (step.to_move === board.you && step.advised === board.you));
  const rules = hasUnknownCards(step) || isTable(board) ? withPack(board.rules) : positionRules(board.rules);
  const position = areUsual(rules) ? step.position : withRulesNamed(step.position, rules);
  // Its text begins with the attacker, and leaves out those who are out.
  const seats = SEATS.filter((seat) => seat in step.hands);
  const role = seatAt(
    (seats.indexOf(board.you) - seats.indexOf(step.attacking) + seats.length) % seats.length,
  );
  return (
    <Share
      link={link}
      texts={{
        ...(hasPosition && { [words.copyPosition]: withSide(position, role) }),
        [words.copyRecord]: withSide(board.replays[0].record, board.you),
      }}
    />
  );
}
