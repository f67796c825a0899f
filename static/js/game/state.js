// The page's state. Only `update` changes it, and the page's `render` then draws all of it.

import { minutesToMidnight, today } from "../core/dates.js";
import { Puzzle } from "../core/puzzle.js";

/** @import { Marks } from "../board/marks.js" */
/** @import { Game } from "../core/game.js" */
/** @import { Library } from "../core/library.js" */
/** @import { Attempt } from "../core/attempt.js" */
/** @import { Outlook, Verdict } from "../core/outlook.js" */
/** @import { Plan } from "../core/plan.js" */
/** @import { Reason } from "../core/reason.js" */
/** @import { Store } from "../store/store.js" */

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {"good" | "bad" | "won" | "waiting"} [tone]
 * @property {{text: string, path?: string, action?: string}} [link] follows the text, and leads to
 *   another page or to an action
 */
/**
 * The mode in which a game is played back on the board, in place of the player's own.
 * @typedef {object} Watching
 * @property {"watching"} name
 * @property {Game} game
 * @property {number} first the index of the first jump that is watched
 * @property {Plan | null} plan the packages of the watched jumps
 * @property {string} title
 * @property {string} text the title, and what the next jump is
 * @property {"easiest" | "fewest" | null} line which solution it is, where there is a choice
 * @property {boolean} isFromEditor whether it solves the editor's position, which has no game yet
 * @property {boolean} running whether the jumps are advancing by themselves
 * @property {(state: State) => void} draw draws the mode's controls. This and `actions` come with
 *   the mode, because their code is not loaded until a game is watched
 * @property {(mode: Watching) => import("../play/controls.js").Actions} actions
 */
/**
 * The set of puzzles that the player is going through. Its code is loaded only with a set.
 * @typedef {object} OpenSet
 * @property {string} id
 * @property {(puzzle: Puzzle) => string} placeOf says where a puzzle is in the set. The text is
 *   empty for a puzzle that is not in it
 * @property {() => unknown} next goes on to its next unsolved puzzle
 */
/** @typedef {{name: "opening"} | {name: "playing"} | {name: "looking"} | Watching} Mode */
/**
 * The part of the state that is kept when the position changes.
 * @typedef {object} BaseState
 * @property {Store} store
 * @property {Library | null} library is null until the part "boards" has been loaded
 * @property {string} boardFilter the id of the board that the library is narrowed to, or ""
 * @property {OpenSet | null} set
 * @property {string} today
 * @property {number} minutesToMidnight
 * @property {boolean} isTodaySolved whether today's daily puzzle is solved
 * @property {Game} game the player's own game
 * @property {import("../core/record.js").PuzzleRecord} record the record of the game's puzzle
 * @property {ReturnType<Store["saveStatus"]>} saveStatus
 * @property {(Outlook | undefined)[]} outlooks one for each position of the game, where it is known
 * @property {Attempt | null} attempt in a lesson, the attempt that the game belongs to
 * @property {import("../core/practice/round.js").Round} [round] in Practice, the round so far
 * @property {boolean} coached whether the Coach switch is on
 * @property {boolean} reviewing whether a review is on show
 * @property {boolean} dragging whether the timeline is being dragged
 * @property {boolean} typing whether the field for typing jumps is open
 * @property {ReturnType<Store["settings"]["read"]>} settings
 * @property {boolean} hasJumped whether the player has played a jump in this visit
 * @property {boolean} invited whether this visit shows the invitation to the course
 */
/**
 * The part of the state that belongs to one position, and is reset when the position changes. Of
 * its three messages, the page shows the first that is set.
 * @typedef {object} TransientState
 * @property {Mode} mode
 * @property {string | null} held the hole of the peg that is picked up
 * @property {boolean} isHeldAfterJump whether the player has just jumped. The peg then stays held
 *   if it can jump again
 * @property {string | null} aimed the hole that the player is pointing at
 * @property {string | null} refused the hole where a press has just been refused
 * @property {string | null} hint the jump that the coach recommends
 * @property {Plan | null} plan the last hint's package, which is kept from jump to jump so that
 *   it stays on show
 * @property {string | null} mistake the jump that is shown as a mistake
 * @property {{marks: Marks, text?: string, link?: Message["link"]} | null} slip the slip from a
 *   plan that is on show
 * @property {Reason | null} reason why the position is lost, if the player has asked
 * @property {import("../core/result.js").News} news what is new about a game that has just ended
 * @property {boolean} isBrowsing whether the player came here by Undo, Redo or the timeline
 * @property {boolean} hasNoBetterEnding whether the coach has looked for one, and found none
 * @property {Record<string, Verdict | undefined>} verdicts the coach's verdict on each legal jump
 * @property {Message | null} briefMessage is shown until a peg is picked up
 * @property {Message | null} answerMessage the answer to the player's question, or a notice
 * @property {Message | null} coachMessage the coach's running commentary
 */
/** @typedef {BaseState & TransientState} State */
/**
 * How a change of the game came about.
 * @typedef {object} ChangeCause
 * @property {boolean} [isBrowsing] the player is stepping through the game, and may not stop here
 * @property {boolean} [isJump] the player has played a jump
 * @property {boolean} [isCorrection] a jump was played in place of a mistake that was on show
 * @property {boolean} [isFromOtherTab] the change was made in another tab
 */
/**
 * The functions in which the game's page and a lesson's page differ.
 * @typedef {object} Page
 * @property {(state: State) => void} render
 * @property {(change: ChangeCause) => void} onGameChange called after each change of the game
 * @property {(saveStatus: State["saveStatus"]) => string} saveStatusText
 * @property {(state: State) => Message | null} [resultMessage] what to say of an ended game
 */

/** @type {TransientState} */
export const TRANSIENT_DEFAULTS = {
  mode: { name: "playing" },
  held: null,
  isHeldAfterJump: false,
  aimed: null,
  refused: null,
  hint: null,
  plan: null,
  mistake: null,
  slip: null,
  reason: null,
  news: {},
  isBrowsing: false,
  hasNoBetterEnding: false,
  verdicts: {},
  briefMessage: null,
  answerMessage: null,
  coachMessage: null,
};

export const state = /** @type {Readonly<State>} */ ({});

export const page = /** @type {Readonly<Page>} */ ({});

/**
 * Sets up the state. Nothing is drawn until a puzzle is opened.
 * @param {Page} pageHooks
 * @param {Store} store
 * @param {Game} game a placeholder until a puzzle is opened
 */
export function initState(pageHooks, store, game) {
  Object.assign(page, pageHooks);
  const settings = store.settings.read();
  /** @type {State} */
  const initial = {
    ...TRANSIENT_DEFAULTS,
    mode: { name: "opening" },
    store,
    library: null,
    boardFilter: "",
    set: null,
    ...dayIn(store),
    game,
    record: { solved: false },
    saveStatus: "saved",
    outlooks: [],
    attempt: null,
    coached: settings.coach,
    reviewing: false,
    dragging: false,
    typing: false,
    settings,
    hasJumped: false,
    invited: false,
  };
  update(initial);
}

/**
 * The part of the state that depends on the clock.
 * @param {Store} store
 */
export const dayIn = ({ records }) => ({
  today: today(),
  minutesToMidnight: minutesToMidnight(),
  isTodaySolved: records.read(Puzzle.idOfDaily(today())).solved,
});

let isRenderPaused = false;

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (state.mode.name !== "opening" && !isRenderPaused) page.render(state);
}

/**
 * Leaves the page as it is until the browser has drawn it once, and then runs an action. If the
 * player presses something or leaves before that, the action runs first, so it is never lost.
 * @param {() => void} action
 */
export function afterNextFrame(action) {
  const waiting = new AbortController();
  function run() {
    if (waiting.signal.aborted) return;
    waiting.abort();
    isRenderPaused = false;
    action();
    // This draws what changed during the pause, in case the action itself changed nothing.
    update({});
  }
  isRenderPaused = true;
  requestAnimationFrame(() => setTimeout(run));
  for (const type of ["pointerdown", "keydown", "visibilitychange"]) {
    addEventListener(type, run, { capture: true, signal: waiting.signal });
  }
}
