import { FaceupError } from './error.js';
import type { Answer, Call, Hint, Language, Move, SeatState, ThinkingOptions } from './types.js';

/** The answer of "game.deal", "game.restore" and "game.play". */
interface Standing extends Answer {
  game: string;
  players: number;
  to_move: number | null;
  scores: number[] | null;
}

/** A game as its host holds it. It comes from `deal` or `restore`. Its calls take effect in their order. */
export class Game {
  readonly #call: Call;
  // Private also at run time, so that no log or JSON of a game shows its cards.
  #standing: Standing;
  #lastMove: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(call: Call, standing: Answer) {
    this.#call = call;
    this.#standing = standing as Standing;
  }

  get players(): number {
    return this.#standing.players;
  }

  /** A seat from 0, or null once the game is over. */
  get toMove(): number | null {
    return this.#standing.to_move;
  }

  /** Once the game is over: for each seat, 1 less its share of being the fool. */
  get scores(): readonly number[] | null {
    return this.#standing.scores;
  }

  /** A text for `restore`, which "durak.review" reads too. It shows every card, so it is not for a player. */
  save(): string {
    return this.#standing.game;
  }

  /** What a seat knows, which is safe to send to its player. */
  async state(seat: number): Promise<SeatState> {
    return this.#call('game.state', { game: await this.#saved(), seat });
  }

  /** Makes the move that a seat has sent. A refusal changes nothing, and is safe to send back to that seat. */
  async play(seat: number, move: Move | number, { lang }: { lang?: Language } = {}): Promise<void> {
    const made = this.#lastMove.then(async () => {
      this.#standing = (await this.#call('game.play', { game: this.save(), seat, move, lang })) as Standing;
    });
    this.#lastMove = made.catch(() => undefined);
    await made;
  }

  /** The move that a level, 4 unless set, plays for the seat to move. It sees only what that seat does. */
  async choose({ signal, ...options }: ThinkingOptions = {}): Promise<Move> {
    const { move } = await this.#call(
      'durak.choose',
      { ...options, record: await this.#saved() },
      { signal },
    );
    if (move === null) throw new FaceupError('the game is over', 'game_over');
    return move;
  }

  /** Scores every move of the seat to move, from what it knows. */
  async hint({ signal, ...options }: ThinkingOptions & { why?: boolean } = {}): Promise<Hint> {
    return this.#call('durak.hint', { ...options, record: await this.#saved() }, { signal });
  }

  #saved(): Promise<string> {
    return this.#lastMove.then(() => this.save());
  }
}
