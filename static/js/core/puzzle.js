// Which puzzle a position belongs to, and so which save it uses.

import { boards } from "../ui/dom.js";
import { startOf } from "./position.js";
import { pegsCode, writeLink } from "./link.js";

/** @import { GameJson, Position } from "./position.js" */

/** The start of a game that the server sent. @param {Partial<GameJson>} game */
export const startFrom = (game) => /** @type {Position} */ (startOf(boards, game));

/** @param {Position} start */
export function puzzleOf(start) {
  const { board, empty } = start;
  if (empty.length !== 1) return `custom:${board.id}:${pegsCode(start)}`;
  return board.id === "english" && !start.game().start
    ? "classic"
    : `start:${board.id}:${empty[0]}`;
}

/**
 * Open a game from a link or a paste, in a save of its own. If the player has played on
 * from this same game before, that save is left alone too.
 * @param {import("./game.js").Game} game @param {import("../store/saves.js").Saves} saves
 * @param {{start: Position, jumps: string[]}} shared
 */
export function openShared(game, saves, { start, jumps }) {
  for (let copy = 1;; copy++) {
    const puzzle = `shared:${writeLink(start, jumps)}:${copy}`;
    const { save } = saves.peek(puzzle);
    if (save && save.jumps.join() !== jumps.join()) continue;
    game.open(puzzle, start, { jumps });
    if (game.canRedo) game.seek(jumps.length);
    return;
  }
}
