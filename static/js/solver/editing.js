// The changes that the player can make to the draft.

import { planOf } from "../core/shapes.js";
import { imageOf, imageOfPuzzle } from "../core/variants.js";
import { notePlan, plansGiven } from "../client/given-plans.js";
import { announce } from "../ui/announcer.js";
import { boards } from "../ui/boards.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { Draft } from "./draft.js";
import { Sketch } from "./sketch.js";
import { sizeOn, surprise } from "./surprise.js";
import { countText, noLineText } from "./views/copy.js";

/** @import { SolverState } from "./state.js" */

/**
 * Shows the draft after a change, and tells a screen reader how many pegs or holes it has now.
 * @param {SolverState} state
 * @param {Partial<SolverState>} [changes]
 */
function showWithCount(state, changes) {
  state.replaceScreen(changes);
  announce(`${countText(state)}.`, "count");
}

/**
 * Shows another draft, which may be on another board.
 * @param {SolverState} state
 * @param {Draft} draft
 * @param {Partial<SolverState>} [changes]
 */
export function replaceDraft(state, draft, changes) {
  state.drafts.switchTo(draft);
  showWithCount(state, { tool: "pegs", sketch: null, ...changes });
}

/**
 * The holes that have what the tool adds: a peg, a mark of the goal or, on the canvas, a hole at all.
 * @param {SolverState} state
 */
export const holesOfTool = ({ tool, sketch, draft: { start, goal } }) =>
  sketch?.holes ?? (tool === "goal" ? goal.holes : [...start.pegs]);

/**
 * @param {SolverState} state
 * @param {string} hole
 * @param {boolean} [isSameStroke] a drag has changed another hole just before
 */
export function toggleHole(state, hole, isSameStroke = false) {
  const { tool, sketch, draft, drafts, check } = state;
  if (sketch) return reshape(state, sketch.withPressed(hole), isSameStroke);
  const before = holesOfTool(state);
  const after = before.includes(hole) ? before.filter((each) => each !== hole) : [...before, hole];
  drafts.add(tool === "pegs" ? draft.withPegs(after) : draft.withGoal(after), isSameStroke);
  const answer = check && { text: t("That hole is changed. Now ask again.") };
  showWithCount(state, { answer });
  if (answer) announce(answer.text);
}

/**
 * @param {SolverState} state
 * @param {Sketch} sketch
 * @param {boolean} [isSameStroke]
 */
export function reshape(state, sketch, isSameStroke = false) {
  const { fault } = sketch;
  if (fault) {
    const texts = {
      "empty": t("A board needs at least one hole."),
      "too many": t("A board can have at most 64 holes. Remove one first."),
      "too wide": t(
        "A board can have at most 9 columns, and here they run on a slant. Remove holes from the opposite corner first.",
      ),
    };
    return state.say({ text: texts[fault] });
  }
  state.drafts.add(sketch.draft(boards), isSameStroke);
  showWithCount(state, { sketch });
}

/**
 * @param {SolverState} state
 * @param {SolverState["tool"]} tool
 */
export function chooseTool(state, tool) {
  const sketch = tool === "shape" ? Sketch.of(state.draft) : null;
  // Drawing makes another board, so `switchTo` keeps this draft for its own. An empty board gets its
  // usual start, because each hole that is added gets a peg too.
  if (sketch) {
    state.drafts.switchTo(state.draft.start.pegs.size ? state.draft : sketch.draft(boards));
  }
  state.replaceScreen({ tool, sketch });
}

/** @param {SolverState} state */
export function undo(state) {
  if (!state.drafts.canUndo) return;
  state.drafts.undo();
  const { sketch, draft, offer } = state;
  const isRepeatable = offer === "turn" || offer === "surprise";
  showWithCount(state, { sketch: sketch && Sketch.of(draft), offer: isRepeatable ? offer : null });
}

/**
 * Turns or mirrors the position and its goal.
 * @param {SolverState} state
 * @param {import("../core/variants.js").Symmetry} symmetry
 */
export function transform(state, symmetry) {
  const { puzzle, source } = state.draft;
  const [image, [plan]] = [imageOfPuzzle(puzzle, symmetry), plansGiven(puzzle)];
  if (plan) notePlan(image, imageOf(plan, symmetry)); // a search may miss the win of a surprise
  replaceDraft(state, new Draft(image.start, image.goal, source), { offer: "turn" });
}

/**
 * The puzzle's own solution is given to the coach, so its hints are sure to find a win.
 * @param {SolverState} state
 */
export function makeSurprise(state) {
  const { board, start: current } = state.draft;
  if (!board.lines.length) return state.say({ text: noLineText() });
  const size = sizeOn(board, state.surpriseSize);
  const { start, solution } = surprise(current, size, Math.random);
  const [draft, n] = [new Draft(start, undefined, "given"), start.pegs.size];
  notePlan(draft.puzzle, planOf(start, solution));
  state.drafts.add(draft);
  state.replaceScreen({ offer: "surprise" });
  state.say({
    text: sentences(
      n < size && t("No puzzle of that size was found on this board."),
      tn(
        "Here is a new puzzle of {n} peg. It can be won.",
        "Here is a new puzzle of {n} pegs. It can be won.",
        { n },
      ),
    ),
  });
}
