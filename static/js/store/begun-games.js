// Picks out the saves that are worth listing, and tells the unfinished ones from the others.

import { cellOf, holeAt, isDrawn } from "../core/board.js";
import { isTime } from "../core/dates.js";
import { orNull } from "../core/or-null.js";
import { Position, startOf } from "../core/position.js";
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
    const isSetUp = () => isOwn && !library?.withId(id);
    const isBegun = game?.jumps?.length || replaced || isSetUp();
    return isBegun ? [{ id, time: isTime(time) ? time : 0 }] : [];
  });
  // Saves from before they had a time come last. Of those, the daily puzzles sort by their ids.
  return listed.sort((a, b) => b.time - a.time || (a.id < b.id ? 1 : -1)).map(({ id }) => id);
}

/**
 * Whether a begun game has a jump left to play. A game that was restarted and then left without a jump
 * does not count. There may be thousands of saves to ask about, so this does not check their jumps.
 * @param {import("./store.js").Store} store
 * @param {string} id
 */
export const isUnfinished = ({ saves, boards }, id) =>
  Boolean(orNull(() => {
    const { game, played, replaced } = parse(saves.text(id));
    const { board, pegs } = /** @type {Position} */ (startOf(boards, game));
    // Someone else's win is saved at its start, to be watched.
    const isToWatch = !played && Puzzle.kindOf(id) === "shared";
    const jumps = isToWatch ? game.jumps : game.jumps.slice(0, played);
    const isJustRestarted = replaced && !game.jumps.length;
    const isDownToGoal = pegs.size - jumps.length <= (game.goal?.length ?? 1);
    if (isJustRestarted || isDownToGoal) return false;
    for (const jump of jumps) {
      const [from, to] = jump.split("-");
      const [[x, y], [toX, toY]] = [cellOf(from), cellOf(to)];
      pegs.add(to).delete(from);
      pegs.delete(holeAt([(x + toX) / 2, (y + toY) / 2]));
    }
    return new Position(board, pegs).legal.length > 0;
  }));
