// Following a walkthrough: going from step to step, by a press or at a steady pace, and reading each aloud.

import { announce } from "../ui/announcer.js";
import { scrollToBoard } from "../ui/dom.js";
import { sentences } from "../ui/i18n.js";
import { noteAnswer } from "../ui/help-given.js";
import { directionsFor } from "./directions.js";
import { Draft } from "./draft.js";
import { replaceDraft } from "./editing.js";
import { hush, speak } from "./speech.js";
import { followView, isAloud } from "./views/follow.js";

/** @import { SolverState } from "./state.js" */
/** @import { Walkthrough } from "./walkthrough.js" */

/**
 * The time that hands get for a jump, once it has been read out, at each pace.
 * @type {Record<string, number>}
 */
const PAUSES_MS = { slow: 9000, normal: 5000, fast: 2500 };
/** Putting a peg back takes longer, because a spare one has to be picked up. */
const SLOWER_TO_PUT_BACK = 1.5;

let timer = 0;

/**
 * @param {SolverState} state
 * @param {Walkthrough} walkthrough
 * @param {string} [title] it is shown at the first step
 */
export function follow(state, walkthrough, title) {
  noteAnswer(state.store, walkthrough.puzzle, walkthrough.jumps);
  const answer = title ? { text: sentences(title, directionsFor(walkthrough)) } : null;
  show(state, walkthrough, { answer });
}

/**
 * @param {SolverState} state
 * @param {Walkthrough} walkthrough
 * @param {Partial<SolverState>} [changes]
 */
function show(state, walkthrough, changes) {
  const underWay = walkthrough.isUnderWay ? walkthrough : null;
  state.replaceScreen({ walkthrough, underWay, loss: state.loss, isAutomatic: false, ...changes });
  scrollToBoard();
  narrate(state, walkthrough);
}

/**
 * Says the step, with the browser's voice or else to a screen reader, but never with both.
 * @param {SolverState} state
 * @param {Walkthrough} walkthrough
 */
function narrate(state, walkthrough) {
  stopNarrating();
  const { heading, message } = followView(state, walkthrough);
  const { text, spoken = text } = state.answer ?? message;
  const lead = heading.endsWith("!") ? heading : `${heading}.`;
  if (!isAloud(state)) return announce(sentences(lead, spoken));
  speak(sentences(walkthrough.isDone && lead, spoken), (wasSaid) => {
    if (!wasSaid) return state.update({ isAutomatic: false });
    if (!state.isAutomatic || walkthrough.isDone) return;
    const pause = PAUSES_MS[state.store.settings.read().pace] ?? PAUSES_MS.normal;
    const goOnAlone = () => {
      // The player would miss a step that came while they were looking at something else.
      if (document.hidden || document.querySelector("dialog[open]")) {
        state.update({ isAutomatic: false });
      } else followActions(state, walkthrough).next();
    };
    timer = setTimeout(goOnAlone, pause * (walkthrough.isPuttingBack ? SLOWER_TO_PUT_BACK : 1));
  });
}

export function stopNarrating() {
  clearTimeout(timer);
  hush();
}

/**
 * @param {SolverState} state
 * @param {Walkthrough} walkthrough
 */
export function followActions(state, walkthrough) {
  const [{ step, isDone, position, puzzle: { goal } }, { isAutomatic }] = [walkthrough, state];
  // Half way through, this leads to the copy, which offers to go on.
  const leave = () => state.replaceScreen({ loss: state.underWay ? null : state.loss });
  const goOn = () => isDone || show(state, walkthrough.at(step + 1), { isAutomatic });
  // A player who goes back has fallen behind, so the steps no longer come by themselves.
  const goBack = () => step ? show(state, walkthrough.at(step - 1)) : leave();
  return {
    "next": goOn,
    "redo": goOn,
    "step-back": goBack,
    "undo": goBack,
    "done": leave,
    "looks-different": () => replaceDraft(state, Draft.given({ start: position, goal })),
    "copy-another": () => replaceDraft(state, Draft.emptyOn(position.board)),
    "aloud": () => {
      state.store.settings.choose({ aloud: !isAloud(state) });
      state.update({ isAutomatic: false });
      if (isAloud(state)) narrate(state, walkthrough);
      else stopNarrating();
    },
    "automatic": () => {
      state.update({ isAutomatic: !isAutomatic });
      if (state.isAutomatic) narrate(state, walkthrough);
      else clearTimeout(timer);
      scrollToBoard();
    },
  };
}
