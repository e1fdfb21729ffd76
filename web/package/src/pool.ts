// Workers that each do one call at a time. A busy one reads no message, so it is stopped by being ended.

import type { Request, Result } from './engine.js';
import { FaceupError } from './error.js';
import type { FromWorker } from './worker.js';

/** A worker, whatever the platform. */
export interface Thread {
  post(request: Request): void;
  /** Whether it keeps a process of Node alive. */
  hold(busy: boolean): void;
  end(): void;
}

export type StartThread = (listener: (message: FromWorker) => void) => Thread;

// So long a cancelled call may run on. Past this wait a new worker is quicker than the old one's warm table.
const CANCEL_PATIENCE_MS = 400;

interface Call {
  request: Request;
  resolve: (result: Result) => void;
  reject: (reason: unknown) => void;
}

interface Slot {
  thread: Thread;
  call?: Call | undefined;
  patience?: ReturnType<typeof setTimeout>;
}

const closedError = () => new FaceupError('the engine is closed', 'closed');

export class Pool {
  private readonly slots = new Set<Slot>();
  private readonly waiting = new Set<Call>();
  private closed = false;

  constructor(
    private readonly start: StartThread,
    private readonly size: number,
  ) {}

  async run(request: Request, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    if (this.closed) throw closedError();
    let cancel: () => void = () => undefined;
    try {
      return await new Promise((resolve, reject) => {
        const call = { request, resolve, reject };
        cancel = () => this.cancel(call, signal?.reason);
        signal?.addEventListener('abort', cancel);
        this.waiting.add(call);
        this.dispatch();
      });
    } finally {
      signal?.removeEventListener('abort', cancel);
    }
  }

  close(): void {
    this.closed = true;
    for (const call of this.waiting) call.reject(closedError());
    this.waiting.clear();
    for (const slot of this.slots) this.drop(slot, closedError());
  }

  private cancel(call: Call, reason: unknown): void {
    call.reject(reason);
    this.waiting.delete(call);
    for (const slot of this.slots) {
      if (slot.call === call) slot.patience = setTimeout(() => this.drop(slot, reason), CANCEL_PATIENCE_MS);
    }
  }

  private dispatch(): void {
    for (const call of this.waiting) {
      const idle = [...this.slots].find((slot) => !slot.call);
      if (!idle && this.slots.size >= this.size) return;
      this.waiting.delete(call);
      try {
        const slot = idle ?? this.addSlot();
        slot.call = call;
        slot.thread.hold(true);
        slot.thread.post(call.request);
      } catch (error) {
        call.reject(new FaceupError(String(error), 'system_failure'));
      }
    }
  }

  private addSlot(): Slot {
    const slot: Slot = { thread: this.start((message) => this.receive(slot, message)) };
    this.slots.add(slot);
    return slot;
  }

  private receive(slot: Slot, message: FromWorker): void {
    if ('crash' in message) {
      this.drop(slot, new FaceupError(message.crash, 'system_failure'));
      return;
    }
    clearTimeout(slot.patience);
    slot.call?.resolve(message);
    slot.call = undefined;
    slot.thread.hold(false);
    this.dispatch();
  }

  private drop(slot: Slot, reason: unknown): void {
    if (!this.slots.delete(slot)) return;
    clearTimeout(slot.patience);
    slot.thread.end();
    slot.call?.reject(reason);
    this.dispatch();
  }
}
