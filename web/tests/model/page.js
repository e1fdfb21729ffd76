// The parts of the page that need no browser.

export * from '../../src/actions/analysing';
export * from '../../src/actions/coaching';
export * from '../../src/actions/listing';
export * from '../../src/actions/looking';
export * from '../../src/actions/opening';
export * from '../../src/actions/playing';
export * from '../../src/actions/setting-up';
export { firstPage } from '../../src/app/page';
export { Session } from '../../src/app/session';
export { drillOf, standingOf } from '../../src/durak/coach/drills';
export { lineOf, openExample } from '../../src/durak/document/document';
export { restUnknown, tapped, withPlayers } from '../../src/durak/setup/draft';
export { loadCatalogue } from '../../src/engine/catalogue';
export { ImpossibleMove } from '../../src/engine/refusal';
export { Library } from '../../src/store/library';
export { follows } from '../../src/store/store';
