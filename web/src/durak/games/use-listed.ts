import { useState } from 'preact/hooks';
import type { GameDocument } from '../document/document';

/** The games to list. One that is deleted keeps its row, with Undo, so that no other moves under the finger. */
export function useListed(games: GameDocument[]): [listed: GameDocument[], onDelete: (id: string) => void] {
  const [justDeleted, setJustDeleted] = useState<string[]>([]);
  return [
    games.filter(({ id, deleted }) => !deleted || justDeleted.includes(id)),
    (id) => setJustDeleted((ids) => [...ids, id]),
  ];
}
