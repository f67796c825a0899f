// Says what each button does in the Solver.

import { reflectionsOf, rotationsOf } from "../core/variants.js";
import { showDialog } from "../ui/dialogs.js";
import { goTo } from "../ui/places.js";
import { addToSet } from "../library/add-to-set.js";
import { addressOf } from "../library/links.js";
import { gameInPlay } from "../ui/help-given.js";
import { hasNewLink } from "./address.js";
import { chooseBoard, showBoards } from "./board-choice.js";
import { Draft } from "./draft.js";
import { chooseTool, makeSurprise, replaceDraft, reshape, transform, undo } from "./editing.js";
import { follow, followActions } from "./following.js";
import { showPaste } from "./paste.js";
import { Sketch } from "./sketch.js";
import { answerActions, isPlayable, shortenFromHere, solve } from "./solve.js";

/** @import { Actions } from "../ui/actions.js" */
/** @import { SolverState } from "./state.js" */

/**
 * The actions that are possible at the moment.
 * @param {SolverState} state
 * @returns {Actions}
 */
export function solverActions(state) {
  const { walkthrough, screen } = state;
  /** @type {Actions} */
  const actions = walkthrough
    ? { ...followActions(state, walkthrough), fewest: () => shortenFromHere(state, walkthrough) }
    : { ...draftActions(state), ...answerActions(state) };
  // The browser tells of a new address in the same way as of Back.
  const back = () => hasNewLink(state) || actions.done?.("");
  return { ...actions, more: () => showDialog("more"), ...screen !== "pegs" && { back } };
}

/**
 * @param {SolverState} state
 * @returns {Actions}
 */
function draftActions(state) {
  const { draft, store } = state;
  const { board, puzzle, start } = draft;
  const leave = () => state.screen === "pegs" || chooseTool(state, "pegs");
  return {
    "done": leave,
    "let-go": leave,
    "solve": () => solve(state, "easiest"),
    "resume": () => state.resumable && follow(state, state.resumable),
    "fewest": () => solve(state, "fewest"),
    "verdict": () => solve(state, "verdict"),
    "judge": () => state.replaceScreen({ isJudging: !state.isJudging }),
    "undo": () => undo(state),
    "my-copy": () => undo(state),
    "from-game": () => replaceDraft(state, Draft.ofGame(gameInPlay(store))),
    "fill": () => replaceDraft(state, draft.withPegs(start.pegs.size ? [] : board.holes)),
    "turn": () => transform(state, rotationsOf(board)[1]),
    "mirror": () => transform(state, reflectionsOf(board)[0]),
    "boards": () => showBoards(state),
    "choose-board": (id) => chooseBoard(state, id),
    "goal": () => chooseTool(state, "goal"),
    "clear-goal": () => replaceDraft(state, draft.withGoal([]), { tool: "goal" }),
    "shape": () => chooseTool(state, "shape"),
    "clear-shape": () => reshape(state, Sketch.smallest(board.lattice)),
    "surprise": () => makeSurprise(state),
    "paste": () => showPaste(state),
    "add-to-set": () => isPlayable(state) && addToSet(state, puzzle, (text) => state.say({ text })),
    "play": () => isPlayable(state) && goTo(addressOf(puzzle, { solver: "play" })),
  };
}
