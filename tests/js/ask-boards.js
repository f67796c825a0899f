// Prints what the page works out for some boards, as JSON. tests/deno.py runs it as:
// deno run ask-boards.js FUNCTION ID...

import { cutOf, frameOf } from "../../static/js/board/outline.js";
import { drawnBoard } from "../../static/js/core/board.js";
import { Position } from "../../static/js/core/position.js";
import { sizesFor, surprise } from "../../static/js/solver/surprise.js";
import { seededRandom } from "./helpers.js";

const below = seededRandom(1);
const random = () => below(2 ** 20) / 2 ** 20;

const FUNCTIONS = {
  board: (board) => board ?? null,
  wood: (board) => ({
    ...frameOf(board),
    outline: cutOf(board)["--outline"],
    points: board.points,
  }),
  refusals: (board) =>
    board.holes.flatMap((from) => board.holes.map((to) => `${from}-${to}`))
      .map((jump) => [jump, new Position(board, []).whyIllegal(jump).cause]),
  surprises: (board) =>
    sizesFor(board).map((size) => {
      const { start, solution } = surprise(Position.usual(board), size, random);
      return { size, start: [...start.pegs], solution };
    }),
};

const [name, ...ids] = Deno.args;
console.log(JSON.stringify(ids.map((id) => FUNCTIONS[name](drawnBoard(id)))));
