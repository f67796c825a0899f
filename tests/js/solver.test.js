import assert from "node:assert/strict";
import { drawnBoard } from "../../static/js/core/board.js";
import { writeLink } from "../../static/js/core/link.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { directionsFor } from "../../static/js/solver/directions.js";
import { Walkthrough } from "../../static/js/solver/walkthrough.js";
import { boards } from "../../static/js/ui/boards.js";
import { CROSS, CROSS_WIN, ENGLISH } from "./helpers.js";

boards.set("english", ENGLISH);
const LINK = writeLink(Puzzle.at(CROSS), CROSS_WIN);

Deno.test("a walkthrough's link is damaged if its way back is illegal or cut short", () => {
  for (const end of ["&back=a3a5&step=0", "&back=d3f3d3f3&step=0", "&back=d3f3"]) {
    assert.throws(() => Walkthrough.fromLink(LINK + end), /This link is damaged/);
  }
});

Deno.test("a link that a mail program has wrapped opens at its step", () => {
  const { wayBack, step, position } = Walkthrough.fromLink(
    `${LINK}&ba%0Ack=d3f%203d5d3&st%0D%0Aep=1`,
  );
  assert.deepEqual([wayBack, step], [["d3-f3", "d5-d3"], 1]);
  assert.deepEqual(position.pegs, new Set(["d2", "c3", "f3", "d4", "d5"]));
});

Deno.test("on a triangle, the directions go by how the board looks", () => {
  const start = new Position(drawnBoard("triangular-3x3-1d9"), ["a1", "b2", "b3"]);
  const walkthrough = new Walkthrough(Puzzle.at(start), ["a1-c3", "c3-a3"]);
  assert.deepEqual([0, 1].map((step) => directionsFor(walkthrough.at(step))), [
    "Top row. Jump down and to the right.",
    "The same peg. Jump to the left.",
  ]);
});
