// The state of each page, with an output that needs no browser.

import { Attempt } from "../../static/js/core/attempt.js";
import { Game } from "../../static/js/core/game.js";
import { Library } from "../../static/js/core/library.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { open } from "../../static/js/game/game-actions.js";
import { GameState } from "../../static/js/game/state.js";
import { LessonState } from "../../static/js/learn/lesson-state.js";
import { BOARDS, fakeStorage, seededRandom, START, storeIn } from "./helpers.js";

export const CLASSIC = Puzzle.at(START);
const CLASSIC_PAR = 17;
const CLASSIC_ROW = [CLASSIC.key, 5, CLASSIC_PAR, CLASSIC_PAR, true];
const LIBRARY = new Library(BOARDS, [{ id: "ladder", title: "Ladder", rows: [CLASSIC_ROW] }]);

/** An output that collects what a screen reader would say. `heard` returns it, and forgets it. */
function listener() {
  const spoken = [];
  const announce = (text) => text && spoken.push(text);
  return { draw() {}, afterChange() {}, announce, heard: () => spoken.splice(0).join(" ") };
}

/** Opens the game's page. Two pages on one storage are two tabs, or two visits. */
export function gamePage(puzzle = CLASSIC, storage = fakeStorage()) {
  const state = new GameState({ store: storeIn(storage), library: LIBRARY }, listener());
  open(state, puzzle);
  return state;
}

export function lessonPage(lesson, index = 0, storage = fakeStorage()) {
  const attempt = Attempt.begin(lesson, index, BOARDS);
  const output = listener();
  const state = new LessonState(storeIn(storage), output, attempt);
  state.open(attempt);
  return Object.assign(state, { output });
}

/** Plays jumps as a player does, by pressing their holes. */
export function press(state, jumps) {
  for (const hole of jumps.flatMap((jump) => jump.split("-"))) state.play.press(hole);
}

/** The jumps of a seeded random classic game that is blocked with this many pegs. */
export function lostGame(pegsLeft) {
  const below = seededRandom(pegsLeft);
  for (;;) {
    let game = new Game(CLASSIC);
    while (!game.isOver) game = game.play(game.legal[below(game.legal.length)]);
    if (game.position.pegs.size === pegsLeft) return game.jumps;
  }
}

/** The names of the buttons that a view has on show. */
export const buttonsIn = ({ buttons }) =>
  Object.keys(buttons).filter((name) => buttons[name]).sort();
