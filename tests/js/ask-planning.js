// Runs the planning board's search for the Python tests. The arguments are a function's name, a drawn
// board's id, and a JSON list of positions. The results are printed as JSON.

import { drawnBoard } from "../../static/js/core/board.js";
import { Position } from "../../static/js/core/position.js";
import { BlockSearch } from "../../static/js/learn/planning/block-search.js";
import { DrawnPlan } from "../../static/js/learn/planning/drawn-plan.js";

const [name, id, positions] = Deno.args;
const board = drawnBoard(id);
const search = new BlockSearch(board);
const smallSearch = new BlockSearch(board, 10_000);

const FUNCTIONS = {
  canWin: (position) => search.canWin(position),
  canWinInLittleMemory: (position) => smallSearch.canWin(position),

  countWins: (position) =>
    position.pegs.size === 1 ? 1 : search.winningStretches(position)
      .reduce((sum, each) => sum + FUNCTIONS.countWins(new DrawnPlan(position, [each]).end), 0),
};

const results = JSON.parse(positions).map((pegs) => FUNCTIONS[name](new Position(board, pegs)));
console.log(JSON.stringify(results));
