// Stands in for the page's worker. Walks ask much the same things, so the engine's answers are kept.

const MOST_KEPT = 3000;
const results = new Map();

export class Lane {
  run({ call, request, lang }, listener) {
    const key = JSON.stringify([call, request]);
    if (results.size > MOST_KEPT) results.clear();
    if (!results.has(key)) results.set(key, globalThis.engine.call(call, { ...request, lang }));
    listener(results.get(key));
  }
}
