import { linkTo } from '../app/address';
import type { ScreenProps } from '../app/page';
import { positionRules } from '../engine/catalogue';
import { useWords } from '../i18n';
import { Share } from '../ui/share';
import { endOf, hasUnknownCards, stepOf } from './document/board';
import { areUsual, withPack } from './document/document';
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
    !step.outcome && (!hasUnknownCards(step) || (step.to_move === board.you && step.to_draw === 0));
  const rules = hasUnknownCards(step) ? withPack(board.rules) : positionRules(board.rules);
  const position = areUsual(rules) ? step.position : withRulesNamed(step.position, rules);
  const role = step.attacking === board.you ? 'attacker' : 'defender';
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
