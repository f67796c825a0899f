// The Web Worker that searches for wins in blocks, which takes a second on the larger boards.

import { Position } from "../core/position.js";
import { BlockSearch } from "../learn/planning/block-search.js";

/** @type {{board: import("../core/board.js").Board, search: BlockSearch} | undefined} */
let latest;

addEventListener("message", ({ data: { board, pegs, wanted }, ports: [reply] }) => {
  if (!latest || latest.board.id !== board.id) latest = { board, search: new BlockSearch(board) };
  const [{ search }, position] = [latest, new Position(latest.board, pegs)];
  const canWin = search.canWin(position);
  reply.postMessage({ canWin, line: canWin && wanted ? search.winKeeping(position, wanted) : [] });
});
