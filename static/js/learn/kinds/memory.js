// A game from memory. As on a wooden board, there are no rings, no help and no Undo, and nothing is
// said about the game until it is over. A lost game then shows its slip, which can be practised.

import { Attempt, UNSTORED_STEP } from "../../core/attempt.js";
import { boards } from "../../ui/boards.js";
import { arranged } from "../../ui/buttons.js";
import { t } from "../../ui/i18n.js";
import { playActions } from "../../play/bindings.js";
import { cardPathOf, stepStatus } from "../lesson-messages.js";
import { messageOf } from "../play-messages.js";
import { dueName, slipMarks, slipTextAt } from "../slip-messages.js";
import * as tutor from "../tutor.js";

/** @import { LessonState } from "../lesson-state.js" */

/** How long the last position of a lost game stays on show, before the board goes to the slip. */
const PAUSE_MS = 1200;

/** @type {import("./step-kinds.js").StepKind<LessonState>} */
export const memory = {
  actions: (state) => ({
    ...playActions(state.play),
    "restart": () => tutor.startAgain(state),
    "package-again": () => practise(state),
  }),

  afterChange(state, signal) {
    if (state.game.status === "won") return state.announce(messageOf(state).spoken);
    const slip = finalSlipOf(state);
    if (!slip) return;
    const show = () => state.say({ text: slipTextAt(slip), tone: "bad" }, { isBackAtSlip: true });
    setTimeout(() => signal.aborted || show(), PAUSE_MS);
  },

  view(state) {
    const { game, play, answer, attempt, isBackAtSlip } = state;
    const [isWon, slip] = [game.status === "won", finalSlipOf(state)];
    const shownSlip = isBackAtSlip ? slip : null;
    const outcome = stepStatus(game);
    return {
      game: shownSlip ? game.seek(shownSlip.number - 1) : game,
      outcome,
      message: isWon
        ? wonMessage(state)
        : play.remark ?? answer ?? outcome ?? { text: attempt.step.text },
      marks: { movable: [], landing: [], ...shownSlip && slipMarks(shownSlip) },
      buttons: arranged({
        main: {
          "next": isWon && {},
          "package-again": shownSlip && { label: practiseLabel(shownSlip) },
        },
        // Restart is disabled between a loss and its slip, so that a quick press cannot skip it.
        row: { restart: { disabled: !game.played || slip !== shownSlip }, more: {} },
        chips: { "bring-back": game.canBringBack && {}, "skip": !isWon && {} },
      }),
    };
  },
};

/**
 * After the last lesson, Next leads to the card, so the message needs no link to it.
 * @param {LessonState} state
 */
function wonMessage(state) {
  const link = { text: t("Print the plan"), path: cardPathOf(state.attempt) };
  return { ...messageOf(state), link: state.attempt.lesson.following ? link : undefined };
}

/** @param {import("../../core/slip.js").Slip} slip */
function practiseLabel(slip) {
  const it = dueName(slip);
  return it ? t("Practise {it}", { it }) : t("Practise this jump");
}

/**
 * The slip of a game that has ended in a loss.
 * @param {LessonState} state
 */
const finalSlipOf = (state) =>
  state.game.isOver && state.game.status !== "won" ? state.attempt.slip(state.game) : null;

/**
 * Opens the package or the jump in which the player slipped, as a step of its own, with help.
 * @param {LessonState} state
 */
function practise(state) {
  const [{ lesson, index, step }, slip] = [state.attempt, finalSlipOf(state)];
  if (!slip) return;
  const { start, jumps, history, packages } = slip.planFromBeginning;
  const count = slip.pack ? packages[0].count : 1;
  const part = {
    ...step,
    id: UNSTORED_STEP,
    kind: "play",
    game: { ...start.game(), goal: [...history[count].pegs] },
    solution: jumps.slice(0, count),
    packages: slip.pack ? [packages[0]] : [],
    shows: /** @type {const} */ ("helper"),
    showsGoal: false,
    text: t("Here is the place where you slipped. Play just this part."),
    won: t("That is it! Now try the whole game again."),
  };
  state.open(Attempt.begin(lesson, index, boards, part));
}
