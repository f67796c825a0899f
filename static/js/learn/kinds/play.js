// A step to play with help. The tutor looks at each jump, and any jump can be taken back.

import { HELP } from "../../core/attempt.js";
import { PLAY_ACTIONS } from "../../play/bindings.js";
import { bringBack } from "../../game/game-actions.js";
import { t } from "../../ui/i18n.js";
import { press } from "../../play/play.js";
import {
  attemptOf,
  isOnePackage,
  losingJump,
  messageInPlay,
  slipOf,
  slipOnShow,
} from "../lesson-messages.js";
import { dueName, slipMarks } from "../slip-messages.js";
import * as tutor from "../tutor.js";

/** @type {import("./step-kinds.js").StepKind} */
export const play = {
  mode: "playing",
  press,
  afterChange: tutor.checkGame,
  actions: {
    ...PLAY_ACTIONS,
    "undo": tutor.takeBack,
    "restart": tutor.startAgain,
    "bring-back": bringBack,
    "hint": tutor.help,
    "back-to-method": tutor.backToPlan,
    "package-again": tutor.tryPackageAgain,
  },
  message: messageInPlay,

  marks(state) {
    const [attempt, { game }, slip] = [attemptOf(state), state, slipOnShow(state)];
    const { lattice } = game.start.board;
    const { stage, currentPackage, jump } = attempt.guidance(game);
    return {
      // A triangle's bright lines would be too much beside a package's marks.
      guides: lattice === "diagonal" || lattice === "triangular" && !attempt.step.packages.length,
      block: stage >= HELP.block && currentPackage?.helper ? currentPackage.block : [],
      helper: stage >= HELP.helper ? currentPackage?.helper ?? [] : [],
      hint: stage === HELP.jump ? jump : null,
      ...slip && slipMarks(slip),
    };
  },

  buttons(state) {
    const { game } = state;
    if (game.status === "won") return { restart: {}, next: {} };
    const [isLost, wayBack] = [losingJump(state) > 0, wayBackFromSlip(state)];
    const isChosen = !game.played && attemptOf(state).wasChosen;
    const mustGoBack = isLost || slipOnShow(state)?.number === game.played;
    return {
      "undo": {
        disabled: !game.canUndo,
        label: mustGoBack ? t("Take it back") : t("Undo"),
        accent: mustGoBack && !wayBack,
        repeats: !mustGoBack,
      },
      ...wayBack ?? (isChosen ? { "choose-again": {} } : { restart: { disabled: !game.played } }),
      "hint": { disabled: isLost },
      "bring-back": game.canBringBack && {},
      "skip": {},
    };
  },
};

/**
 * After a slip, the button that takes the place of Restart.
 * @param {import("../../game/state.js").State} state
 * @returns {import("./step-kinds.js").Buttons | null}
 */
function wayBackFromSlip(state) {
  const [attempt, { game }, shown] = [attemptOf(state), state, slipOnShow(state)];
  const slip = shown ?? slipOf(state);
  if (!slip) return null;
  if (shown || isOnePackage(attempt)) {
    const it = slip.began < game.played && dueName(slip);
    return it ? { "package-again": { label: t("Try {it} again", { it }), accent: true } } : null;
  }
  const label = attempt.lesson.isMethod ? t("Back to the method") : t("Back to the plan");
  return { "back-to-method": { label, accent: losingJump(state) > 0 } };
}
