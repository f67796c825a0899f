// The views in which the player changes the draft: its pegs, its goal, or the shape of its board.

import { Game } from "../../core/game.js";
import { reflectionsOf, rotationsOf } from "../../core/variants.js";
import { writePlanLink } from "../../learn/planning/plan-link.js";
import { arranged } from "../../ui/buttons.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { thinkingMessage } from "../../ui/thinking.js";
import { unplayableText } from "../../library/aim.js";
import { subjectOf } from "../study.js";

/** @import { SolverView } from "../draw.js" */
/** @import { SolverState } from "../state.js" */

export const noLineText = () =>
  t("No three holes are in a row, so no peg could ever jump. Add holes under “Draw a board”.");

/**
 * The number of pegs or, with another tool, of the goal's holes or of the board's.
 * @param {SolverState} state
 */
export function countText({ tool, draft: { board, start, goal } }) {
  if (tool === "pegs") return tn("{n} peg", "{n} pegs", { n: start.pegs.size });
  const n = tool === "goal" ? goal.holes.length : board.holes.length;
  return tn("{n} hole", "{n} holes", { n });
}

/**
 * The coach's marks for this screen, and what they mean. It is null if the screen wants none.
 * @param {SolverState} state
 * @returns {SolverState["answer"]}
 */
function studyOf(state) {
  const subject = subjectOf(state);
  return !subject ? null : state.study?.subject === subject ? state.study : thinkingMessage();
}

/** @param {SolverState} state */
const undoButton = ({ drafts }) => ({ disabled: !drafts.canUndo });

/**
 * @param {SolverState} state
 * @returns {SolverView}
 */
export function pegsView(state) {
  const { draft: { start, goal, board, source }, offer, isJudging, resumable } = state;
  const study = studyOf(state);
  const turns = {
    turn: rotationsOf(board).length > 1 && {},
    mirror: reflectionsOf(board).length > 0 && {},
  };
  const judge = { checked: isJudging };
  const offers = {
    "turn": turns,
    "surprise": { "surprise": {}, "surprise-size": {} },
    "play": { play: {} },
    "my-copy": { "my-copy": {} },
    "from-game": { "from-game": {} },
  };
  // Going on with a walkthrough, or playing a surprise, gets a large button beside "What do I play?".
  const other = resumable ? { resume: {} } : offer === "surprise" && { play: {} };
  return {
    heading: source === "by hand" ? t("Copy your board") : t("Your position"),
    count: start.pegs.size ? countText(state) : "",
    message: study ?? { text: pegsText(state) },
    marks: study?.marks,
    buttons: arranged({
      main: { solve: { accent: !other }, ...other },
      row: {
        undo: undoButton(state),
        fill: { label: start.pegs.size ? t("Empty") : t("Fill") },
        boards: {},
        more: {},
      },
      chips: { ...offer && offers[offer], goal: goal.exactly && {}, judge: isJudging && judge },
      menu: {
        ...turns,
        "from-game": {},
        "paste": {},
        "verdict": {},
        "fewest": {},
        judge,
        "goal": {},
        "shape": {},
        "surprise": {},
        "play": {},
        "plan-it": start.pegs.size > 1 && !goal.exactly &&
          { hash: `/${writePlanLink({ start, stretches: [] })}` },
        "add-to-set": {},
      },
    }),
  };
}

/** @param {SolverState} state */
function pegsText({ draft: { start, goal, board, puzzle, source } }) {
  if (!board.lines.length) return noLineText();
  const aim = tn("Goal: the last peg on the marked hole.", "Goal: {n} pegs, on the marked holes.", {
    n: goal.pegs,
  });
  return start.isFullBoard && unplayableText(new Game(puzzle)) || sentences(
    source === "game" && !goal.exactly && t("This is your game from Play."),
    t("Tap a hole to add or remove a peg."),
    goal.exactly && aim,
  );
}

/**
 * @param {SolverState} state
 * @returns {SolverView}
 */
export function goalView(state) {
  const [{ start, goal }, study] = [state.draft, studyOf(state)];
  const text = sentences(
    t("Tap the holes that must hold a peg at the end."),
    study?.text ?? (start.pegs.size > 0 && t("No peg can jump in this position.")),
  );
  return {
    heading: t("Set a goal"),
    count: countText(state),
    message: { text },
    marks: study?.marks,
    buttons: arranged({
      main: { done: { label: t("Finished") } },
      row: { "undo": undoButton(state), "clear-goal": { disabled: !goal.exactly } },
    }),
  };
}

/**
 * @param {SolverState} state
 * @returns {SolverView}
 */
export function shapeView(state) {
  const text = sentences(
    !state.draft.board.lines.length && t("No three holes are in a row yet."),
    t("Tap a cross to add a hole, or a hole to remove it."),
  );
  return {
    heading: t("Draw a board"),
    count: countText(state),
    message: { text },
    buttons: arranged({
      main: { done: { label: t("Finished") } },
      row: { "undo": undoButton(state), "clear-shape": {} },
      chips: { lattice: {} },
    }),
  };
}
