// What both entries export beside `load`.

export { FaceupError } from './error.js';
export type { Faceup, Settings } from './faceup.js';
export { Game } from './game.js';
export type * from './types.js';
