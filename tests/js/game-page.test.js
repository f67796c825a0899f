// The game's page without its markup: which screen it is in, and what that shows and says.

import assert from "node:assert/strict";
import { jumpFrom } from "../../static/js/core/help.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { noteAnswers, playAgain, restart } from "../../static/js/game/game-actions.js";
import { inviteOnce } from "../../static/js/game/offers.js";
import { screenOf, viewOf } from "../../static/js/game/screens.js";
import { BLOCKED, CROSS, CROSS_WIN, ENGLISH, fakeStorage, METHOD, storeIn } from "./helpers.js";
import { buttonsIn, CLASSIC, gamePage, lostGame, press } from "./pages.js";

const textOf = (state) => viewOf(state).message.text;
const scoreOf = (state) => viewOf(state).score.figures.flat().filter(Boolean).join(" ");
const puzzleOf = (...pegs) => Puzzle.at(new Position(ENGLISH, pegs));

function playAnother(state, jumps) {
  playAgain(state);
  press(state, jumps);
}

Deno.test("each screen has its own buttons", () => {
  const screens = [[], BLOCKED, METHOD].map((jumps) => {
    const state = gamePage();
    press(state, jumps);
    return [screenOf(state), buttonsIn(viewOf(state))];
  });
  assert.deepEqual(screens, [
    ["playing", ["hint", "redo", "undo"]],
    ["lost", ["again", "back-to-mistake", "retry", "share-score", "undo", "why"]],
    ["won", ["again", "next", "share-success", "undo"]],
  ]);
});

Deno.test("a jump is spoken with the pegs left, and the last one with the result on show", () => {
  for (const jumps of [BLOCKED, METHOD]) {
    const state = gamePage();
    press(state, jumps.slice(0, 1));
    assert.match(state.output.heard(), / 31 pegs left\.$/);
    press(state, jumps.slice(1));
    assert.ok(
      state.output.heard().endsWith(`${jumps.at(-1).replace("-", " to ")}. ${textOf(state)}`),
    );
  }
});

Deno.test("a start without a jump says so, on the screen and aloud", () => {
  const state = gamePage(puzzleOf("c1", "e7"));
  assert.deepEqual([screenOf(state), textOf(state)], [
    "unwinnable",
    "No peg can jump in this position.",
  ]);
  assert.match(state.output.heard(), /No peg can jump in this position\.$/);
});

Deno.test("a remark covers an answer until a peg is picked up, and a jump clears both", () => {
  const state = gamePage();
  state.say({ text: "An answer." });
  state.play.press("d4");
  assert.equal(textOf(state), "First pick a peg that can jump.");
  state.play.press("d2");
  assert.equal(textOf(state), "An answer.");
  state.play.press("d4");
  assert.match(textOf(state), /^Jump a peg over another/);
});

Deno.test("a puzzle with no par has two stars", () => {
  const state = gamePage(puzzleOf("c1", "d1"));
  press(state, ["c1-e1"]);
  assert.deepEqual(viewOf(state).score.stars, [true, true]);
});

for (
  const [last, said] of [
    ["d2-d4", "You won, with the last peg in the centre!"],
    ["d3-d1", "You won! Just one peg is left."],
  ]
) {
  Deno.test(`the centre is noticed but earns the same stars: ${last}`, () => {
    const storage = fakeStorage();
    const state = gamePage(CLASSIC, storage);
    press(state, METHOD.with(-1, last));
    assert.ok(textOf(state).startsWith(said));
    assert.equal(textOf(state).includes("centre"), said.includes("centre"));
    assert.match(textOf(state), /The last star is for a win in fewer moves\./);
    const later = gamePage(CLASSIC, storage);
    assert.match(textOf(later), /win in 17 moves, ending on an edge/);
    assert.deepEqual([later.game.status, viewOf(later).score.stars], ["won", [true, true, false]]);
    assert.deepEqual(later.store.records.ids(), ["classic"]);
    assert.ok(later.record.solved);
  });
}

Deno.test("the record keeps the best without help apart", () => {
  const state = gamePage();
  press(state, lostGame(6));
  playAgain(state);
  noteAnswers(state, jumpFrom(state.game.position));
  press(state, lostGame(3));
  assert.equal(scoreOf(state), "3 pegs left Your best 3 with help");
  playAnother(state, lostGame(5));
  assert.match(textOf(state), /That is your best without help!/);
  const { solved, pegs, unaidedPegs } = state.store.records.read("classic");
  assert.deepEqual([solved, pegs, unaidedPegs], [false, 3, 5]);
});

Deno.test("the course is offered after the third loss and never again", () => {
  const storage = fakeStorage();
  const links = [6, 7, 8, 9, 5].map((pegsLeft) => {
    const state = gamePage(CLASSIC, storage);
    playAnother(state, lostGame(pegsLeft));
    return viewOf(state).message.link.path;
  });
  assert.deepEqual(links, ["practice", "practice", "learn", "practice", "practice"]);
});

Deno.test("Practice is a button only while the message has no link to it", () => {
  const state = gamePage();
  const hasButton = [6, 7, 8].map((pegsLeft) => {
    playAnother(state, lostGame(pegsLeft));
    return buttonsIn(viewOf(state)).includes("practice");
  });
  assert.deepEqual(hasButton, [false, false, true]);
});

Deno.test("a backup is suggested once, at the tenth classic game", () => {
  const state = gamePage();
  const games = [...Array(12).keys()].map((n) => n + 1).filter(() => {
    playAnother(state, BLOCKED);
    return textOf(state).includes("Safari");
  });
  assert.deepEqual(games, [10]);
});

Deno.test("sound is offered once, and not during a big celebration", () => {
  const storage = fakeStorage();
  const offers = [[CLASSIC, METHOD], [Puzzle.at(CROSS), CROSS_WIN], [CLASSIC, METHOD]]
    .map(([puzzle, jumps]) => {
      const state = gamePage(puzzle, storage);
      playAnother(state, jumps);
      return [state.news.celebration, state.offer];
    });
  assert.deepEqual(offers, [["big", null], ["small", "sound"], ["small", null]]);
});

Deno.test("only a newcomer is invited, only once, and only if that can be stored", () => {
  const [newcomer, learner, player] = [storeIn(), storeIn(), gamePage()];
  learner.course.markDone("jump-1");
  press(player, BLOCKED);
  const stores = [newcomer, newcomer, learner, player.store, storeIn(fakeStorage({}, 0))];
  assert.deepEqual(stores.map(inviteOnce), [true, false, false, false, false]);
});

Deno.test("a jump that was meant for an old position is dropped, and the tab catches up", () => {
  const storage = fakeStorage();
  const [first, second] = [gamePage(CLASSIC, storage), gamePage(CLASSIC, storage)];
  press(first, ["d2-d4"]);
  press(second, ["b4-d4"]);
  assert.deepEqual(second.game.jumps, ["d2-d4"]);
  assert.equal(textOf(second), "Caught up with your other tab.");
});

Deno.test("Undo brings back the game that Restart replaced", () => {
  const state = gamePage();
  press(state, METHOD.slice(0, 4));
  restart(state);
  assert.equal(textOf(state), "New game. Undo brings the last one back.");
  state.play.undo();
  assert.deepEqual(state.game.playedJumps, METHOD.slice(0, 4));
});
