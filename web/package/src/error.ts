/** Bad input, or a failure of the engine. The message is in the call's `lang`, or else in English. */
export class FaceupError extends Error {
  override readonly name = 'FaceupError';

  /**
   * @param code Names the kind of fault, and never changes.
   * @param line The line at fault, from 1, or else 0.
   */
  constructor(
    message: string,
    readonly code: string,
    readonly line = 0,
  ) {
    super(message);
  }
}
