// The WebAssembly module, on the thread that imports this.

import load from 'engine:loader';
import { fromBase85 } from './base85.js';

export interface Request {
  operation: string;
  options: object;
}

/** What web/engine/entry.cpp returns. */
export type Result =
  | { answer: unknown; done: boolean; nodes: number }
  | { error: { error: string; code: string; input_line: number; message?: string } };

/** `crypto` is the Web Crypto API, from which secret deals come. */
export async function startEngine(packed: string, crypto: unknown): Promise<(request: Request) => Result> {
  // Not through a Blob, which WebKit cannot read in the worker of a page on disk.
  const unpacked = new Response(fromBase85(packed)).body?.pipeThrough(new DecompressionStream('gzip'));
  const wasmBinary = new Uint8Array(await new Response(unpacked).arrayBuffer());
  const engine = await load({ wasmBinary, crypto });
  return ({ operation, options }) => engine.call(operation, options) as Result;
}
