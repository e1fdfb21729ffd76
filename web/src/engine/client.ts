// The page's two ways to call the engine. Each has a worker, so a tap never waits for a search.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { browserLanguage, type Language, languages } from '../i18n';
import { Lane } from './lane';
import { type Fault, type Job, type Queries, type Result, type Searches, SELF_BOUNDED } from './protocol';
import { messageIn, messageOf, Refusal } from './refusal';
import { spread } from './spread';

const queries = new Lane();
const searches = new Lane();
// A worker starts at its first job. Each has an engine of its own, so a phone cannot afford many.
const MOST_HELPERS = 3;
const helpers = Array.from(
  { length: Math.min(navigator.hardwareConcurrency - 1, MOST_HELPERS) },
  () => new Lane(),
);

const runSearch = (job: Job, listener: (result: Result) => void): (() => void) =>
  job.call === 'board.review' ? spread([searches, ...helpers], job, listener) : searches.run(job, listener);

let lang = browserLanguage();

/** The language in which the engine gives its messages from now on. */
export function setEngineLanguage(code: Language): void {
  lang = code;
}

const textOf = ({ message, input_line: line = 0 }: Fault, language = lang): string =>
  line > 1 ? languages[language].atLine(line, message) : message;

/** Rejects with a Refusal. */
export function ask<Call extends keyof Queries>(
  call: Call,
  request: Queries[Call][0],
  language = lang,
): Promise<Queries[Call][1]> {
  return new Promise((resolve, reject) => {
    queries.run({ call, request, lang: language, limited: false }, (result) => {
      if ('answer' in result) {
        resolve(result.answer as Queries[Call][1]);
        return;
      }
      const message = textOf(result.error, language);
      const retold = (other: Language) =>
        other === language ? message : ask(call, request, other).then(() => message, messageOf);
      reject(new Refusal(message, retold));
    });
  });
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export interface Query<Answer> {
  answer: Answer | null;
  error: string | null;
  /** False while `answer` and `error` are still those of the request before. */
  current: boolean;
}

/** Asks again whenever the request or the language changes. Of many quick requests only the last is asked. */
export function useQuery<Request, Answer>(
  query: (request: Request) => Promise<Answer>,
  request: Request,
): Query<Answer> {
  const key = JSON.stringify([request, lang]);
  const [last, setLast] = useState({
    key: '',
    answer: null as Answer | null,
    error: null as string | null,
  });
  const asking = useRef(false);
  useLayoutEffect(() => {
    if (asking.current || last.key === key) return;
    asking.current = true;
    void query(request)
      .then(
        (answer) => ({ answer, error: null }),
        async (error: unknown) => ({ answer: null, error: await messageIn(lang, error) }),
      )
      .then((result) => {
        asking.current = false;
        setLast({ key, ...result });
      });
  }, [key, last]);
  return { answer: last.answer, error: last.error, current: last.key === key };
}

export interface Search<Answer = unknown> {
  /** What is proved so far, and only ever about the present request. */
  answer: Answer | null;
  status: 'idle' | 'running' | 'stopped' | 'done' | 'failed';
  nodes: number;
  error?: string;
  stop: () => void;
  resume: () => void;
}

type SearchState<Answer> = Omit<Search<Answer>, 'stop' | 'resume'> & { key: string; failedIn?: Language };

/** Searches for as long as the request stays the same; a new one, or null, cancels the old. */
export function useSearch<Call extends keyof Searches>(
  call: Call,
  request: Searches[Call][0] | null,
): Search<Searches[Call][1]> {
  type Answer = Searches[Call][1];
  const key = JSON.stringify(request);
  const fresh: SearchState<Answer> = { key, answer: null, status: request ? 'running' : 'idle', nodes: 0 };
  const [stored, store] = useState(fresh);
  const holds = stored.key === key && (stored.failedIn ?? lang) === lang;
  if (!holds) store(fresh);
  const state = holds ? stored : fresh;
  const running = state.status === 'running';

  useLayoutEffect(() => {
    if (!running || !request) return;
    const resume = (state.answer as { resume?: string } | null)?.resume;
    return runSearch({ call, request, lang, limited: !SELF_BOUNDED.includes(call), resume }, (result) => {
      store((last) => {
        if (last.key !== key || last.status !== 'running') return last;
        if ('error' in result)
          return { ...last, status: 'failed', error: textOf(result.error), failedIn: lang };
        const status = result.done ? 'done' : 'running';
        return { key, answer: result.answer as Answer, status, nodes: state.nodes + result.nodes };
      });
    });
  }, [key, running]);

  const change = (from: Search['status'], to: Search['status']) => () =>
    store((last) => (last.status === from ? { ...last, status: to } : last));
  return { ...state, stop: change('running', 'stopped'), resume: change('stopped', 'running') };
}
