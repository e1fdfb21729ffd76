// Emscripten appends this to the loader: `Module.call(name, request)` returns the operation's result.
// Its own helpers for strings differ from version to version, so none is used.
/* global Module, HEAPU8 */

Module.call = function (name, request) {
  // Half of a surrogate pair has no UTF-8 form, and the engine's JSON parser would refuse it.
  const wellFormed = (_, value) =>
    typeof value === 'string' ? value.replace(/[\ud800-\udfff]/gu, '\ufffd') : value;
  const bytes = new TextEncoder().encode(`${name}\0${JSON.stringify(request, wellFormed)}\0`);
  const texts = Module._malloc(bytes.length);
  if (texts === 0) throw new RangeError('out of memory');
  HEAPU8.set(bytes, texts);
  const result = Module._engine_call(texts, texts + bytes.indexOf(0) + 1);
  Module._free(texts);
  return JSON.parse(new TextDecoder().decode(HEAPU8.subarray(result, HEAPU8.indexOf(0, result))));
};
