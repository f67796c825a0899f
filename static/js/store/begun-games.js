// Picks out the saves that are worth listing.

import { isDrawn } from "../core/board.js";
import { isTime } from "../core/dates.js";
import { Puzzle } from "../core/puzzle.js";
import { parse } from "./entry.js";

/**
 * Lists the saves that have jumps, or a board, position or goal that the player set up. The latest
 * comes first. A puzzle that was only opened is no game yet. This replays nothing, because there
 * may be thousands of saves to ask about.
 * @param {import("./saves.js").Saves} saves
 * @param {string[]} ids
 * @param {import("../core/library.js").Library | null} library a puzzle that is listed there does
 *   not count as set up by the player
 */
export function begunGames(saves, ids, library) {
  const listed = ids.filter(Puzzle.isValidId).flatMap((id) => {
    const { game, replaced, time } = parse(saves.text(id)) ?? {};
    const isOwn = Puzzle.kindOf(id) === "custom" || game?.goal || isDrawn({ id: `${game?.board}` });
    const isSetUp = () => isOwn && !library?.has(id);
    const isBegun = game?.jumps?.length || replaced || isSetUp();
    return isBegun ? [{ id, time: isTime(time) ? time : 0 }] : [];
  });
  // Saves from before they had a time come last. Of those, the daily puzzles sort by their ids.
  return listed.sort((a, b) => b.time - a.time || (a.id < b.id ? 1 : -1)).map(({ id }) => id);
}
