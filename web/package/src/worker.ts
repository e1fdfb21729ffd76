// The first message is the packed engine, and each later one a request.

import { type Request, type Result, startEngine } from './engine.js';

export type FromWorker = Result | { crash: string };

const send = (message: FromWorker) => self.postMessage(message);

self.onmessage = ({ data: packed }: MessageEvent<string>) => {
  const engine = startEngine(packed, crypto);
  self.onmessage = ({ data }: MessageEvent<Request>) => {
    engine.then((answer) => answer(data)).then(send, (error: unknown) => send({ crash: String(error) }));
  };
};
