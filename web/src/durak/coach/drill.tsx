import { useState } from 'preact/hooks';
import { answeringDrill, studying } from '../../actions/coaching';
import type { ScreenProps } from '../../app/page';
import { useWords } from '../../i18n';
import { Button } from '../../ui/controls';
import { Headline } from '../verdict';
import { drillOf, type OwnSlip } from './drills';
import { Lesson } from './lesson';

/** The user's slips of one kind, asked one after another. */
export function Drill({ slips, kind, update }: ScreenProps & { slips: OwnSlip[]; kind: string }) {
  const words = useWords();
  // An answer changes which are due, so they are chosen once.
  const [asked] = useState(() => drillOf(slips, kind));
  const [index, setIndex] = useState(0);
  const [answers, setAnswers] = useState<boolean[]>([]);
  const leave = () => update(studying(null), 'replace');
  const question = asked[index];
  if (!question) {
    const found = answers.filter(Boolean).length;
    return (
      <main class="narrow">
        <div class="panel">
          <Headline>
            {asked.length > 0 ? words.drillResult(found, asked.length) : words.nothingToDrill}
          </Headline>
          {found < answers.length && <p>{words.missedComeBack}</p>}
          <Button primary next onClick={leave}>
            {words.backToProgress}
          </Button>
        </div>
      </main>
    );
  }
  const { game, slip } = question;
  return (
    <Lesson
      key={index}
      game={game}
      slip={slip}
      title={`${words.drill} · ${words.countOf(index + 1, asked.length)}`}
      onAnswer={(found) => {
        setAnswers([...answers, found]);
        update(answeringDrill(game.id, slip.decision, found), 'replace');
      }}
      onNext={() => setIndex(index + 1)}
      leaving={words.backToProgress}
      onLeave={leave}
    />
  );
}
