// Emscripten puts this before the loader, whose source of randomness it then is: Node 18 has no global one.
/* global Module */

// eslint-disable-next-line no-unused-vars
var crypto = Module.crypto;
