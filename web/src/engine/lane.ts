import { type Faceup, FaceupError, load } from 'faceup';
import type { Job, Result } from './protocol';
import { messageOf } from './refusal';

const FIRST_SLICE = 20_000;
// A full table can lose a slice's work. Growing slices finish all the same.
const SLICE_GROWTH = 1.15;

type Listener = (result: Result) => void;

/** One worker, at which jobs take turns, a slice of nodes each. It starts at the first job. */
export class Lane {
  private engine: Promise<Faceup> | null = null;

  /** Returns a function that cancels the job; the listener hears nothing after that. */
  run(job: Job, listener: Listener): () => void {
    const control = new AbortController();
    void this.work(job, listener, control.signal);
    return () => control.abort();
  }

  private async work(job: Job, listener: Listener, signal: AbortSignal): Promise<void> {
    for (let nodes = 0, slice = FIRST_SLICE, { resume } = job; ; slice *= SLICE_GROWTH) {
      const limit = job.limited && { node_limit: Math.round(slice), resume };
      const result = await this.takeTurn(job, { ...job.request, lang: job.lang, ...limit }, signal);
      if (signal.aborted) return;
      listener('error' in result ? result : { ...result, nodes: (nodes += result.nodes) });
      if ('error' in result || result.done) return;
      ({ resume } = result.answer as { resume?: string });
    }
  }

  private async takeTurn({ call }: Job, options: object, signal: AbortSignal): Promise<Result> {
    try {
      this.engine ??= load({ workers: 1 }).catch((error: unknown) => {
        this.engine = null;
        throw error;
      });
      const { answer, complete, nodes } = await (await this.engine).run(call, { ...options }, { signal });
      return { answer: answer as object, done: complete, nodes };
    } catch (error) {
      return {
        error: { message: messageOf(error), input_line: error instanceof FaceupError ? error.line : 0 },
      };
    }
  }
}
