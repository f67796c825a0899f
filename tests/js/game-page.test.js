// The game's page without its markup: which screen it is in, and what that shows and says.

import assert from "node:assert/strict";
import { jumpFrom } from "../../static/js/core/help.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { keepTime, noteAnswers, restart } from "../../static/js/game/game-actions.js";
import { isNewcomer } from "../../static/js/game/offers.js";
import { screenOf, viewOf } from "../../static/js/game/screens.js";
import { BLOCKED, CROSS, CROSS_WIN, ENGLISH, fakeStorage, METHOD, storeIn } from "./helpers.js";
import { CLASSIC, gamePage, lostGame, press } from "./pages.js";

const textOf = (state) => viewOf(state).message.text;
const standingOf = (state) => viewOf(state).headline.standing;
const puzzleOf = (...pegs) => Puzzle.at(new Position(ENGLISH, pegs));

function playAnother(state, jumps) {
  restart(state);
  press(state, jumps);
}

Deno.test("each screen has its own few buttons, and one of them is filled", () => {
  const screens = [[], BLOCKED, METHOD].map((jumps) => {
    const state = gamePage();
    press(state, jumps);
    const onShow = Object.entries(viewOf(state).buttons)
      .filter(([, { parent }]) => parent !== "menu-buttons");
    return [screenOf(state), onShow.map(([name, { accent }]) => accent ? `[${name}]` : name)];
  });
  assert.deepEqual(screens, [
    ["playing", ["undo", "redo", "[hint]", "more", "restart", "today"]],
    ["lost", ["[second-chance]", "undo", "review", "restart", "more"]],
    ["won", ["[next]", "undo", "share-result", "restart", "more"]],
  ]);
});

Deno.test("a jump is spoken with the pegs left, and the last one with the result on show", () => {
  const endings = [[BLOCKED, "26 pegs left.", " Second chance."], [METHOD, "Solved!", ""]];
  for (const [jumps, heading, wayOn] of endings) {
    const state = gamePage();
    press(state, jumps.slice(0, 1));
    assert.match(state.output.heard(), / 31 pegs left\.$/);
    press(state, jumps.slice(1));
    assert.ok(
      state.output.heard().endsWith(
        `${jumps.at(-1).replace("-", " to ")}. ${heading} ${textOf(state)}${wayOn}`,
      ),
    );
  }
});

Deno.test("a start without a jump says so, on the screen and aloud", () => {
  const state = gamePage(puzzleOf("c1", "e7"));
  assert.deepEqual([screenOf(state), textOf(state)], [
    "playing",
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
  assert.deepEqual(viewOf(state).headline.stars, [true, true]);
});

for (const [last, isInCentre] of [["d2-d4", true], ["d3-d1", false]]) {
  Deno.test(`the centre is noticed but earns the same stars: ${last}`, () => {
    const storage = fakeStorage();
    const state = gamePage(CLASSIC, storage);
    press(state, METHOD.with(-1, last));
    assert.ok(textOf(state).startsWith("That is your first win here!"));
    assert.equal(textOf(state).includes("The last peg is in the centre!"), isInCentre);
    const later = gamePage(CLASSIC, storage);
    assert.match(textOf(later), /win in 17 moves, ending on an edge/);
    assert.deepEqual([later.game.status, viewOf(later).headline.stars], ["won", [
      true,
      true,
      false,
    ]]);
    assert.deepEqual(later.store.records.ids(), ["classic"]);
    assert.ok(later.record.solved);
  });
}

Deno.test("the record keeps the best without help apart", () => {
  const state = gamePage();
  press(state, lostGame(6));
  restart(state);
  noteAnswers(state, jumpFrom(state.game.position));
  press(state, lostGame(3));
  assert.equal(standingOf(state), "With help: 3");
  playAnother(state, lostGame(5));
  assert.match(textOf(state), /That is your best without help!/);
  const { solved, pegs, unaidedPegs } = state.store.records.read("classic");
  assert.deepEqual([solved, pegs, unaidedPegs], [false, 3, 5]);
});

Deno.test("the score to beat is on show from the start of the next game", () => {
  const state = gamePage();
  press(state, lostGame(6));
  restart(state);
  assert.equal(standingOf(state), "Your best: 6");
});

/** Plays these games, and returns what is offered with each result, and then with the next game. */
function offersAfter(games) {
  const state = gamePage();
  return games.map((jumps) => {
    press(state, jumps);
    const withResult = state.offer;
    restart(state);
    return [withResult, state.offer];
  });
}

Deno.test("the course is offered after the third loss, a backup after the tenth, and each once", () => {
  const offers = offersAfter(Array(12).fill(BLOCKED));
  const expected = { 2: "course", 9: "backup" };
  assert.deepEqual(offers, offers.map((_, n) => [null, expected[n] ?? null]));
});

Deno.test("sound is offered once, and not during a celebration", () => {
  assert.deepEqual(offersAfter([METHOD, METHOD]), [[null, "sound"], [null, null]]);
});

Deno.test("a newcomer is someone who has finished no game and no step", () => {
  const [learner, player] = [storeIn(), gamePage()];
  learner.course.markDone("jump-1");
  press(player, BLOCKED);
  assert.deepEqual([storeIn(), learner, player.store].map(isNewcomer), [true, false, false]);
});

/** Runs `body` with a clock that only its argument moves on. */
function withClock(body) {
  let now = 0;
  performance.now = () => now;
  try {
    body((seconds) => now += 1000 * seconds);
  } finally {
    delete performance.now;
    delete globalThis.document;
  }
}

function timedPage(storage = fakeStorage()) {
  storeIn(storage).settings.choose({ timer: true });
  return gamePage(Puzzle.at(CROSS), storage);
}

Deno.test("the timer runs from the first jump, and keeps the best time", () =>
  withClock((wait) => {
    const state = timedPage();
    const said = [65, 80, 30].map((seconds) => {
      restart(state);
      wait(500);
      press(state, CROSS_WIN.slice(0, 1));
      wait(seconds);
      press(state, CROSS_WIN.slice(1));
      return textOf(state).split(/(?<=\.) /)[0];
    });
    assert.deepEqual(said, [
      "That is your best time here.",
      "Your best time here is 1:05.",
      "That is your best time here.",
    ]);
    assert.deepEqual(Object.values(state.store.bestTimes.read()), [30_000]);
    assert.deepEqual(viewOf(state).headline.stars, [true, true]);
  }));

Deno.test("the timer stands still while the page is hidden or closed", () =>
  withClock((wait) => {
    const storage = fakeStorage();
    const state = timedPage(storage);
    press(state, CROSS_WIN.slice(0, 1));
    for (const [hidden, seconds] of [[true, 10], [false, 600], [true, 5]]) {
      wait(seconds);
      globalThis.document = { hidden };
      keepTime(state);
    }
    delete globalThis.document;
    wait(3600);
    const later = timedPage(storage);
    wait(2);
    press(later, CROSS_WIN.slice(1));
    assert.equal(later.game.elapsed, 17_000);
  }));

Deno.test("a game that had help, or was not timed from its first jump, sets no best time", () => {
  const [helped, late] = [timedPage(), gamePage(Puzzle.at(CROSS))];
  noteAnswers(helped, jumpFrom(CROSS));
  press(late, CROSS_WIN.slice(0, 1));
  late.settings = { ...late.settings, timer: true };
  for (const state of [helped, late]) {
    press(state, CROSS_WIN.slice(state.game.played));
    assert.deepEqual([state.game.isWon, state.store.bestTimes.read()], [true, {}]);
    assert.doesNotMatch(textOf(state), /time/);
  }
});

Deno.test("a jump that was meant for an old position is dropped, and the tab catches up", () => {
  const storage = fakeStorage();
  const [first, second] = [gamePage(CLASSIC, storage), gamePage(CLASSIC, storage)];
  press(first, ["d2-d4"]);
  press(second, ["b4-d4"]);
  assert.deepEqual(second.game.jumps, ["d2-d4"]);
  assert.equal(textOf(second), "This game has changed in another tab or page.");
});

Deno.test("Undo brings back the game that Restart replaced", () => {
  const state = gamePage();
  press(state, METHOD.slice(0, 4));
  restart(state);
  assert.equal(textOf(state), "Restarted. Undo brings the last game back.");
  state.play.undo();
  assert.deepEqual(state.game.playedJumps, METHOD.slice(0, 4));
});

Deno.test("a stray jump neither hides nor costs the game that Restart replaced", () => {
  for (const isUndone of [false, true]) {
    const state = gamePage();
    press(state, METHOD.slice(0, 10));
    playAnother(state, ["d2-d4"]);
    if (isUndone) state.play.undo();
    assert.ok(viewOf(state).buttons["bring-back"]);
    restart(state);
    state.play.bringBack();
    assert.deepEqual(state.game.playedJumps, METHOD.slice(0, 10));
  }
});

Deno.test("a solution after Restart helps the game that is brought back", () => {
  const storage = fakeStorage();
  const state = gamePage(Puzzle.at(CROSS), storage);
  press(state, CROSS_WIN.slice(0, 1));
  restart(state);
  noteAnswers(state, jumpFrom(CROSS));
  const later = gamePage(Puzzle.at(CROSS), storage);
  later.play.bringBack();
  press(later, CROSS_WIN.slice(1));
  assert.deepEqual(viewOf(later).headline.stars, [true, false]);
});

Deno.test("a solution after a win leaves that win its stars", () => {
  const storage = fakeStorage();
  const state = gamePage(Puzzle.at(CROSS), storage);
  press(state, CROSS_WIN);
  noteAnswers(state, jumpFrom(CROSS));
  assert.deepEqual(viewOf(gamePage(Puzzle.at(CROSS), storage)).headline.stars, [true, true]);
});

const CLASSIC_SAVE = "peg-solitaire:game:classic";

/** A classic save with the first two jumps played. `changes` overrides its fields. */
function saved(jumps, changes) {
  const game = { board: "english", start: null, jumps };
  return JSON.stringify({ version: 1, game, played: 2, replaced: null, ...changes });
}

Deno.test("a bad save opens as far as it is legal, and is set aside", () => {
  const three = METHOD.slice(0, 3);
  const savesAndLegalJumps = [
    [saved(METHOD).slice(0, 70), 0],
    ["null", 0],
    ["", 0],
    [saved([METHOD[0], "<img src=x>", METHOD[1]]), 1],
    [saved(three, { played: 99 }), 3],
    [saved(three, { played: "2" }), 3],
    [saved(three, { replaced: { jumps: 7 } }), 2],
    [saved("f4-d4"), 0],
    [saved([], { game: { board: "triangle", jumps: [] }, played: 0 }), 0],
    [saved([], { game: { board: "constructor" } }), 0],
  ];
  for (const [text, opens] of savesAndLegalJumps) {
    const storage = fakeStorage({ [CLASSIC_SAVE]: text });
    const state = gamePage(CLASSIC, storage);
    assert.deepEqual(state.game.playedJumps, METHOD.slice(0, opens));
    assert.match(textOf(state), /damaged/);
    press(state, [METHOD[opens]]);
    assert.deepEqual(gamePage(CLASSIC, storage).game.playedJumps, METHOD.slice(0, opens + 1));
    const aside = Object.keys(storage).filter((key) => key.includes(":aside:"));
    assert.deepEqual(aside.map((key) => storage[key]), [text]);
  }
});

Deno.test("a newer save opens as far as it is legal, and is left alone", () => {
  const savesAndLegalJumps = [
    [saved(METHOD.slice(0, 3), { version: 99 }), 2],
    ['{"version": 99, "moves": "f4d4"}', 0],
  ];
  for (const [text, opens] of savesAndLegalJumps) {
    const storage = fakeStorage({ [CLASSIC_SAVE]: text });
    const state = gamePage(CLASSIC, storage);
    assert.match(textOf(state), /newer version/);
    press(state, [METHOD[opens]]);
    assert.deepEqual(state.game.playedJumps, METHOD.slice(0, opens + 1));
    assert.equal(storage[CLASSIC_SAVE], text);
  }
});
