// The Web Worker that makes the fresh endings of Practice, and searches for wins in blocks.

import { Position } from "../core/position.js";
import { BlockSearch } from "../learn/planning/block-search.js";
import { linkToFreshEnding } from "../learn/practice/fresh-endings.js";

/** @type {{board: import("../core/board.js").Board, search: BlockSearch} | undefined} */
let latest;

addEventListener("message", ({ data: { task, board, level, seen, pegs, wanted } }) => {
  if (task === "ending") return postMessage(linkToFreshEnding(board, level, Math.random, seen));
  if (!latest || latest.board.id !== board.id) latest = { board, search: new BlockSearch(board) };
  const [{ search }, position] = [latest, new Position(latest.board, pegs)];
  const canWin = search.canWin(position);
  postMessage({ canWin, line: canWin && wanted ? search.winKeeping(position, wanted) : [] });
});
