// A game from memory. As on a wooden board, there are no rings, no help and no Undo, and nothing is
// said about the game until it is over. A lost game then shows its slip, which can be practised.

import { Attempt, UNSTORED_STEP } from "../../core/attempt.js";
import { say } from "../../ui/announcer.js";
import { PLAY_ACTIONS } from "../../play/bindings.js";
import { bringBack } from "../../game/game-actions.js";
import { t } from "../../ui/i18n.js";
import { boards } from "../../game/load-parts.js";
import { stepStatus } from "../step-status.js";
import { press } from "../../play/play.js";
import { state } from "../../game/state.js";
import { attemptOf, cardPathOf, messageInPlay } from "../lesson-messages.js";
import { openAttempt } from "../open-attempt.js";
import { dueName, slipMarks, slipTextAt } from "../slip-messages.js";
import * as tutor from "../tutor.js";

/** @import { State } from "../../game/state.js" */

/** How long the last position of a lost game stays on show, before the board goes to the slip. */
const PAUSE_MS = 1200;

/** @type {import("./step-kinds.js").StepKind} */
export const memory = {
  mode: "playing",
  press,
  actions: {
    ...PLAY_ACTIONS,
    "restart": tutor.startAgain,
    "bring-back": bringBack,
    "package-again": practise,
  },

  afterChange(signal) {
    if (state.game.status === "won") return tutor.announceWin();
    const slip = finalSlipOf(state);
    if (!slip) return;
    const text = slipTextAt(slip);
    const show = () => say({ text, tone: "bad" }, { slip: { marks: slipMarks(slip) } });
    setTimeout(() => signal.aborted || show(), PAUSE_MS);
  },

  gameOnShow(state) {
    const slip = state.slip && finalSlipOf(state);
    return slip ? state.game.seek(slip.number - 1) : state.game;
  },

  message(state) {
    const [attempt, { game, briefMessage, answerMessage }] = [attemptOf(state), state];
    if (game.status !== "won") {
      return briefMessage ?? answerMessage ?? stepStatus(game) ?? { text: attempt.step.text };
    }
    const link = { text: t("Get your card"), path: cardPathOf(attempt) };
    return { ...messageInPlay(state), link: attempt.lesson.following ? link : undefined };
  },

  marks: ({ slip }) => ({ movable: [], landing: [], ...slip?.marks }),

  buttons(state) {
    const [{ game }, slip] = [state, state.slip && finalSlipOf(state)];
    const it = slip && dueName(slip);
    return {
      // Restart is disabled between a loss and its slip, so that a quick press cannot skip it.
      "restart": { disabled: !game.played || !slip && finalSlipOf(state) !== null },
      "package-again": slip !== null &&
        { label: it ? t("Practise {it}", { it }) : t("Practise this jump"), accent: true },
      "bring-back": game.canBringBack && {},
      "next": game.status === "won" && {},
      "skip": game.status !== "won" && {},
    };
  },
};

/**
 * The slip of a game that has ended in a loss.
 * @param {State} state
 */
const finalSlipOf = (state) =>
  state.game.isOver && state.game.status !== "won" ? attemptOf(state).slip(state.game) : null;

/** Opens the package or the jump in which the player slipped, as a step of its own, with help. */
function practise() {
  const [{ lesson, index, step }, slip] = [attemptOf(state), finalSlipOf(state)];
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
  openAttempt(Attempt.begin(lesson, index, boards, part), "playing");
}
