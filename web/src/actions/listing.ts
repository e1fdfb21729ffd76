// The list of games.

import type { Edit } from '../app/page';
import { exportText } from '../durak/document/records';
import { saved } from './saving';

/** Stores the link that is on the board. */
export const keeping: Edit = (page, library) => saved(page, library);

const marking =
  (deleted: boolean) =>
  (id: string): Edit =>
  async (page, library) => {
    await library.refresh(id);
    const game = library.find(id);
    if (game && Boolean(game.deleted) !== deleted) await library.save({ ...game, deleted });
    return page;
  };

export const deletingGame = marking(true);
export const restoringGame = marking(false);

/** Deletes for good those of these games that are still deleted. */
export const erasing =
  (ids: string[]): Edit =>
  async (page, library) => {
    for (const game of library.games()) if (game.deleted && ids.includes(game.id)) await library.erase(game);
    return page;
  };

export const savingAgain: Edit = async (page, library) => {
  await library.refresh();
  await library.saveAgain();
  return page;
};

/** Hands over every game as one text, also those that the store has refused. */
export const exporting =
  (deliver: (text: string) => void): Edit =>
  async (page, library) => {
    await library.refresh();
    deliver(exportText(library.games().filter(({ deleted }) => !deleted)));
    return page;
  };
