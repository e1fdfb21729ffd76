// A browser in memory: one store, and windows that each have a history of their own.

const copy = (value) => JSON.parse(JSON.stringify(value));

export class MemoryStore {
  games = new Map();
  reviewsById = new Map();
  refusing = false;
  attempts = 0;

  constructor(page) {
    this.follows = page.follows;
  }

  async get(id) {
    return this.games.get(id);
  }

  async all() {
    return [...this.games.values()];
  }

  async put(game) {
    this.attempts++;
    if (this.refusing) throw new Error('the store is full');
    const inTurn = this.follows(game, this.games.get(game.id));
    if (inTurn) this.games.set(game.id, copy(game));
    if (inTurn && game.erased) this.reviewsById.delete(game.id);
    return inTurn;
  }

  async reviews(id) {
    return [...this.reviewsById.values()].filter((review) => (id ?? review.id) === review.id);
  }

  async putReview(review) {
    if (this.refusing) throw new Error('the store is full');
    if (this.games.get(review.id)?.start) this.reviewsById.set(review.id, copy(review));
  }
}

export class Window {
  held = [];
  index = 0;

  constructor(page, store, address) {
    Object.assign(this, { page, store, stops: [{ stop: null, address }] });
  }

  static async open(page, store, address = '') {
    const window = new Window(page, store, address);
    await window.reload();
    return window;
  }

  get shown() {
    return this.session.shown;
  }

  get address() {
    return this.stops[this.index].address;
  }

  async reload() {
    const { Library, Session, firstPage, openExample } = this.page;
    const library = new Library(this.store, {
      read: () => copy(this.held),
      write: (held) => (this.held = held),
    });
    await library.refresh();
    this.session = new Session(library, (...stop) => this.#remember(...stop), firstPage(await openExample()));
    await this.#arrive();
  }

  /** Back or Forward, as far as there are stops. */
  go(steps) {
    this.index = Math.min(Math.max(this.index + steps, 0), this.stops.length - 1);
    return this.#arrive();
  }

  follow(address) {
    this.stops.splice(++this.index, Infinity, { stop: null, address });
    return this.#arrive();
  }

  /** What "Export" would save, by a library of its own: this window's must stay as stale as it is. */
  async exported() {
    let text;
    const library = new this.page.Library(this.store, { read: () => this.held });
    await this.page.exporting((given) => (text = given))(null, library);
    return text;
  }

  #arrive() {
    return this.session.arrive(this.stops[this.index].stop, this.address);
  }

  #remember(stop, address, how) {
    if (how === 'push') this.stops.length = ++this.index;
    this.stops[this.index] = { stop: copy(stop), address };
  }
}
