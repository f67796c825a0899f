import assert from "node:assert/strict";
import { readLink, writeLink } from "../../static/js/core/link.js";
import { Position } from "../../static/js/core/position.js";
import { boardOf, BOARDS, fixture, OPENING, seeded, START } from "./tools.js";

const LINK_1 = fixture("link-1.txt").trim();

function read(link, boards = BOARDS) {
  const game = readLink(boards, link);
  return typeof game === "string" ? game : game.start.game(game.jumps);
}

Deno.test("a link of format 1 is read, and still written the same", () => {
  assert.deepEqual(read(LINK_1), { board: "english", start: null, jumps: OPENING.slice(0, 4) });
  assert.equal(writeLink(START, OPENING.slice(0, 4)), LINK_1);
});

Deno.test("a link keeps every peg of a board of 64 holes", () => {
  const board = boardOf("chess64", ...Array(8).fill("XXXXXXXX"));
  const random = seeded(1);
  assert.equal(new Position(board, ["a1", "h8"]).code, "8000000000000001");
  for (let n = 0; n < 100; n++) {
    const pegs = board.holes.filter(() => random(2));
    const link = writeLink(new Position(board, pegs), []);
    assert.deepEqual(read(link, new Map([[board.id, board]])).start, pegs);
  }
});

Deno.test("an altered link is never read as another game", () => {
  const [random, original] = [seeded(2), JSON.stringify(read(LINK_1))];
  const letter = () => random(3) ? "1.dfe4"[random(6)] : String.fromCodePoint(random(0x2100));
  for (let n = 0; n < 3000; n++) {
    const at = random(LINK_1.length + 1);
    const added = Array.from({ length: random(5) }, letter).join("");
    const altered = read(LINK_1.slice(0, at) + added + LINK_1.slice(at + random(13)));
    assert.ok(["damaged", "newer"].includes(altered) || JSON.stringify(altered) === original);
  }
});
