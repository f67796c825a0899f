// A lesson's page without its markup: which screen a step is in, and what is stored.

import assert from "node:assert/strict";
import { planOf } from "../../static/js/core/shapes.js";
import { fakeStorage, METHOD, START } from "./helpers.js";
import { buttonsIn, gamePage, lessonPage, press } from "./pages.js";

const step = (kind) => ({
  id: `${kind}-1`,
  kind,
  isExercise: true,
  game: { board: "english", start: null, jumps: [] },
  solution: METHOD,
  packages: planOf(START, METHOD).packages,
  text: "Play the method.",
  shows: "nothing",
  refresher: "english:d4",
});
const LESSON = {
  summary: "",
  steps: [step("play"), step("memory")],
  packages: true,
  isMethod: true,
};

Deno.test("a won step is done, earns its refresher, and leaves no unfinished game", () => {
  const state = lessonPage(LESSON);
  press(state, METHOD);
  assert.equal(state.view.message.tone, "won");
  assert.deepEqual(buttonsIn(state.view), ["more", "next", "restart", "undo"]);
  assert.match(state.output.heard(), /d2 to d4\. Well done!$/);
  assert.deepEqual(state.store.storage.keys("").sort(), ["course", "practice"]);
  assert.deepEqual(state.store.course.done, ["play-1"]);
  assert.deepEqual(state.store.practice.read().refreshers.map(({ id }) => id), ["english:d4"]);
});

Deno.test("an unfinished game of a step can be brought back at a later visit", () => {
  const storage = fakeStorage();
  press(lessonPage(LESSON, 0, storage), METHOD.slice(0, 5));
  const later = lessonPage(LESSON, 0, storage);
  assert.ok(buttonsIn(later.view).includes("bring-back"));
  later.play.bringBack();
  assert.deepEqual(later.game.playedJumps, METHOD.slice(0, 5));
});

Deno.test("a stray jump in another tab does not erase a step's long game", () => {
  const storage = fakeStorage();
  const [first, second] = [lessonPage(LESSON, 0, storage), lessonPage(LESSON, 0, storage)];
  press(first, METHOD.slice(0, 20));
  press(second, METHOD.slice(0, 1));
  assert.ok(buttonsIn(second.view).includes("bring-back"));
  const reloaded = lessonPage(LESSON, 0, storage);
  reloaded.play.bringBack();
  assert.deepEqual(reloaded.game.playedJumps, METHOD.slice(0, 20));
});

Deno.test("a game from memory has no rings, no help and no Undo", () => {
  const state = lessonPage(LESSON, 1);
  press(state, METHOD.slice(0, 2));
  assert.deepEqual(buttonsIn(state.view), ["more", "restart", "skip"]);
  assert.deepEqual(state.view.marks, { movable: [], landing: [] });
});

Deno.test("a lesson from the classic start does not use up answers that were printed for it", () => {
  const storage = fakeStorage();
  const { store, game } = gamePage(undefined, storage);
  store.answers.notePuzzles([game.puzzle]);
  press(lessonPage(LESSON, 0, storage), METHOD.slice(0, 1));
  const state = gamePage(undefined, storage);
  press(state, METHOD.slice(0, 1));
  assert.equal(state.game.unaided, false);
});
