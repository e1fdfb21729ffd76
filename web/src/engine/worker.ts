// Runs the engine's jobs in turns, a slice of nodes each, and reads its messages between slices.

import load from 'engine:loader';
import packed from 'engine:packed';
import { fromBase85 } from './base85';
import type { FromWorker, Job, Result, ToWorker } from './protocol';

const FIRST_SLICE = 20_000;
// A full table can lose a slice's work. Growing slices finish all the same.
const SLICE_GROWTH = 1.15;

interface Running {
  job: Job;
  slice: number;
  nodes: number;
}

async function startEngine(): ReturnType<typeof load> {
  const unpacked = new Response(fromBase85(packed)).body?.pipeThrough(new DecompressionStream('gzip'));
  return load({ wasmBinary: new Uint8Array(await new Response(unpacked).arrayBuffer()) });
}

const jobs = new Map<number, Running>();
const engine = startEngine();
// Unlike a timer, a channel is not slowed down in a background tab.
const turns = new MessageChannel();
let turnPending = false;

function send(message: FromWorker): void {
  postMessage(message);
}

function scheduleTurn(): void {
  if (turnPending || jobs.size === 0) return;
  turnPending = true;
  turns.port2.postMessage(null);
}

async function takeTurn(): Promise<void> {
  const [next] = jobs;
  if (!next) return;
  const [id, running] = next;
  const { call, request, lang, limited, resume } = running.job;
  const slice = limited && { node_limit: Math.round(running.slice), resume };
  const result = (await engine).call(call, { ...request, lang, ...slice }) as Result;
  if (!jobs.delete(id)) return;
  if ('answer' in result) {
    result.nodes += running.nodes;

    const job = { ...running.job, resume: result.answer.resume };
    if (!result.done) jobs.set(id, { job, slice: running.slice * SLICE_GROWTH, nodes: result.nodes });
  }
  send({ id, result });
}

turns.port1.onmessage = () => {
  takeTurn().then(
    () => {
      turnPending = false;
      scheduleTurn();
    },
    (error: unknown) => {
      send({ crash: String(error) });
    },
  );
};

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ('job' in data) {
    jobs.set(data.id, { job: data.job, slice: FIRST_SLICE, nodes: 0 });
    scheduleTurn();
  } else {
    jobs.delete(data.id);
    send({ id: data.id, cancelled: true });
  }
};
