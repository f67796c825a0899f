// Draws the Solver from its state. Nothing else writes to that screen.

import { setAttribute } from "../board/markup.js";
import { announce } from "../ui/announcer.js";
import { drawButtons } from "../ui/buttons.js";
import {
  find,
  findAs,
  focusBoard,
  scrollToBoard,
  setChildren,
  setText,
  setVisible,
} from "../ui/dom.js";
import { sentences, tn } from "../ui/i18n.js";
import { drawMessage } from "../ui/message.js";
import { keepAwake } from "../ui/wake-lock.js";
import { holesIn } from "../play/texts.js";
import { drawPosition, drawSketch } from "./draw-board.js";
import { sizeOn, sizesFor } from "./surprise.js";
import { goalView, pegsView, shapeView } from "./views/copy.js";
import { followView, isAloud } from "./views/follow.js";
import { checkView, lostView } from "./views/no-win.js";

/** @import { SolverState } from "./state.js" */
/**
 * @typedef {object} SolverView
 * @property {string} heading
 * @property {string} [count] it stands beside the heading
 * @property {import("../ui/message.js").Message} message
 * @property {import("../board/marks.js").Marks} [marks]
 * @property {import("../ui/buttons.js").Buttons} buttons
 * @property {number} [progress] from 0 to 1
 */

/** @type {SolverState["screen"] | undefined} */
let drawnScreen;

/** @param {SolverState} state */
function viewOf(state) {
  const { walkthrough, loss, check, tool } = state;
  if (walkthrough) return followView(state, walkthrough);
  if (loss) return lostView(state, loss);
  if (check) return checkView(state, check.holes);
  return { pegs: pegsView, goal: goalView, shape: shapeView }[tool](state);
}

/** @param {SolverState} state */
export function drawSolver(state) {
  const [view, { screen, answer, sketch, draft, walkthrough, store }] = [viewOf(state), state];
  const message = answer ?? view.message;
  find("#game").dataset.screen = screen;
  if (walkthrough) drawPosition(walkthrough.position, view.marks ?? {});
  else if (sketch) drawSketch(sketch, draft);
  else {
    drawPosition(draft.start, {
      target: draft.goal.holes,
      ...view.marks,
      guides: draft.board.lattice !== "square",
      coordinates: store.settings.read().coordinates || holesIn(message.text).length > 0,
      ...answer?.marks,
    });
  }
  setAttribute(find("#board"), "data-slow", screen === "follow" && "");
  setText(find("#score b"), view.heading);
  setText(find("#standing"), view.count ?? "");
  findAs("#steps", HTMLProgressElement).value = view.progress ?? 0;
  drawMessage(message);
  drawButtons(view.buttons);
  drawLists(state, view);
  setVisible(find("#paces"), screen === "follow" && isAloud(state));
  keepAwake("walkthrough", walkthrough?.isDone === false);
  if (drawnScreen && drawnScreen !== screen) introduce(state, view);
  drawnScreen = screen;
}

/**
 * @param {SolverState} state
 * @param {SolverView} view
 */
function drawLists({ draft: { board }, surpriseSize }, { buttons }) {
  findAs("#lattice", HTMLSelectElement).value = board.lattice;
  if (!buttons["surprise-size"]) return;
  const sizes = findAs("#surprise-size", HTMLSelectElement);
  setChildren(
    sizes,
    sizesFor(board),
    (n) => new Option(tn("{n} peg", "{n} pegs", { n }), String(n)),
  );
  sizes.value = String(sizeOn(board, surpriseSize));
}

/**
 * Moves the focus to a new screen's main button or its board, and tells a screen reader of it. A
 * walkthrough says each of its steps itself, and so does an answer that covers the screen's message.
 * @param {SolverState} state
 * @param {SolverView} view
 */
function introduce({ screen, answer }, { heading, message: { text, spoken = text } }) {
  scrollToBoard();
  const isButtonFirst = screen === "lost" || screen === "follow";
  const target = document.querySelector(
    isButtonFirst ? "#main-buttons > .accent:not([hidden])" : "[data-suspect]",
  );
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  else focusBoard();
  if (screen === "follow" || answer) return;
  // Orca does not name a button that has taken the place of the pressed one.
  announce(sentences(`${heading}.`, spoken, isButtonFirst && target?.textContent));
}
