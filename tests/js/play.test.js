// A game on a board, with an owner that accepts every change.

import assert from "node:assert/strict";
import { Game } from "../../static/js/core/game.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { Play } from "../../static/js/play/play.js";
import { sceneOf } from "../../static/js/play/scene.js";
import { playTyped } from "../../static/js/play/typing.js";
import { CROSS, CROSS_WIN, OPENING, START } from "./helpers.js";

function playOn(start, jumps = [], owner = {}) {
  const heard = [];
  const play = new Play(new Game(Puzzle.at(start), { jumps }), {
    change(change) {
      play.put(change);
      heard.push(change.announcement ?? change.notice);
    },
    announce: (text) => heard.push(text),
    sayOutcome: () => heard.push("the outcome"),
    redraw() {},
    onPickUp() {},
    ...owner,
  });
  return { play, heard, press: (...holes) => holes.forEach((hole) => play.press(hole)) };
}

Deno.test("two presses play a jump, and each is announced", () => {
  const { play, heard, press } = playOn(START);
  press("d2", "d4");
  assert.deepEqual(play.game.playedJumps, ["d2-d4"]);
  assert.deepEqual(heard, ["d2 picked up. It can jump to d4.", "d2 to d4."]);
});

Deno.test("a second press on a peg puts it back", () => {
  const { play, heard, press } = playOn(START);
  press("d2", "d2");
  assert.deepEqual([play.held, heard.at(-1)], [null, "d2 put back."]);
});

Deno.test("a peg that can jump again stays held, and a press on it does not let it go", () => {
  const { play, heard, press } = playOn(START, OPENING.slice(0, 7));
  press("e7", "c7");
  assert.deepEqual([play.held, heard.at(-1)], ["c7", "e7 to c7. It can jump again."]);
  press("c7", "c5");
  assert.equal(play.game.jumps.at(-1), "c7-c5");
});

Deno.test("a press on a peg that cannot jump lets go of one that was never picked up", () => {
  const { play, press } = playOn(START, OPENING.slice(0, 7));
  press("e7", "c7", "c1", "c5");
  assert.equal(play.game.played, 8);
  assert.deepEqual([play.refused, play.remark.text], ["c5", "First pick a peg that can jump."]);
});

Deno.test("a wrong landing says why, and the peg stays in hand", () => {
  const { play, press } = playOn(START, ["d2-d4"]);
  press("f3", "d2");
  assert.match(play.remark.text, /not two holes in a line/);
  press("d3");
  assert.deepEqual(play.game.playedJumps, ["d2-d4", "f3-d3"]);
});

Deno.test("each illegal jump is refused with its reason, and changes nothing", () => {
  const { play } = playOn(CROSS);
  for (
    const [jump, reason] of [
      ["d1-d3", "no peg at d1"],
      ["c3-a3", "nothing to jump over at b3"],
      ["d2-d4", "d4 is not empty"],
      ["d2-e4", "not two holes in a line"],
      ["d2-d2", "the peg would land where it began"],
      ["d2-d1", "the holes are side by side, and a jump goes over one"],
      ["d2-d6", "the holes are too far apart: a jump goes over just one"],
      ["c3-a1", "no hole “a1” on this board"],
    ]
  ) {
    assert.equal(play.tryJump(jump), false);
    assert.equal(play.remark.text, `${jump.replace("-", " to ")} cannot be played: ${reason}.`);
  }
  assert.equal(play.game.played, 0);
});

Deno.test("a change that the owner drops leaves the game as it was", () => {
  const { play, press } = playOn(START, [], { change() {} });
  press("d2", "d4");
  assert.equal(play.game.played, 0);
});

Deno.test("Undo and Redo name their jump, or say that there is none", () => {
  const { play, heard } = playOn(START, ["d2-d4"]);
  for (const action of ["redo", "undo", "undo", "redo"]) play[action]();
  assert.deepEqual(heard, [
    "Nothing to redo.",
    "Undid d2 to d4.",
    "Nothing to undo.",
    "Redid d2 to d4.",
  ]);
});

Deno.test("after a win, a jump or a list of jumps is answered with the outcome", () => {
  const { play, heard } = playOn(CROSS, CROSS_WIN);
  play.tryJump("d4-d6");
  play.listJumps();
  assert.deepEqual(heard, ["the outcome", "the outcome"]);
});

Deno.test("typed jumps are played up to the first that is refused, and the rest is left", () => {
  const { play } = playOn(START);
  assert.equal(playTyped(play, "d2d4, c1c3, f3d3"), "c1-c3 f3-d3");
  assert.equal(play.remark.text, "Played d2 to d4. c1 to c3 cannot be played: c3 is not empty.");
  assert.equal(playTyped(play, "F3-D3"), "");
  assert.equal(playTyped(play, "hello"), "hello");
  assert.deepEqual(play.game.playedJumps, ["d2-d4", "f3-d3"]);
});

Deno.test("each hole is described, with the coach's verdict and the view's marks", () => {
  const { play, press } = playOn(START, [], { verdictOn: () => "keeps" });
  press("d2");
  const view = { message: { text: "" }, marks: { block: ["c1"] } };
  const { describe } = sceneOf(play, view, { rings: true, coordinates: false });
  assert.deepEqual(["d2", "d4", "c1"].map(describe), [
    "d2, peg, can jump to d4",
    "d4 (keeps the result), empty, d2 can land here",
    "c1, peg, to clear",
  ]);
});
