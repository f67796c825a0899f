// A step to play with help. The tutor looks at each jump, and any jump can be taken back.

import { HELP } from "../../core/attempt.js";
import { writeLink } from "../../core/link.js";
import { arranged } from "../../ui/buttons.js";
import { t } from "../../ui/i18n.js";
import { planLinks } from "../../ui/plan-links.js";
import { playActions } from "../../play/bindings.js";
import { stepStatus } from "../lesson-messages.js";
import { isOnePackage, losingJump, slipOf, slipOnShow } from "../mistakes.js";
import { messageOf } from "../play-messages.js";
import { dueName, slipMarks } from "../slip-messages.js";
import * as tutor from "../tutor.js";

/** @import { Buttons } from "../../ui/buttons.js" */
/** @import { StepState } from "../step-state.js" */

/** @type {import("./step-kinds.js").StepKind<StepState>} */
export const play = {
  afterChange: tutor.checkGame,

  actions: (state) => ({
    ...playActions(state.play),
    "undo": () => tutor.takeBack(state),
    "redo": () => state.play.redo(),
    "restart": () => tutor.startAgain(state),
    "hint": () => tutor.help(state),
    "back-to-method": () => tutor.backToPlan(state),
    "package-again": () => tutor.tryPackageAgain(state),
  }),

  view(state) {
    const [{ game, play, answer }, message] = [state, messageOf(state)];
    return {
      outcome: stepStatus(game),
      message: game.status === "won" ? message : play.remark ?? answer ?? message,
      marks: marksOf(state),
      buttons: buttonsOf(state),
    };
  },
};

/**
 * @param {StepState} state
 * @returns {import("../../board/marks.js").Marks}
 */
function marksOf(state) {
  const [{ attempt, game }, slip] = [state, slipOnShow(state)];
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
}

/**
 * @param {StepState} state
 * @returns {Buttons}
 */
function buttonsOf(state) {
  const { game, attempt: { step, wasChosen } } = state;
  const menu = step.isOwnPlan
    ? {
      "draw-plan": { label: t("Back to my plan") },
      ...planLinks(writeLink(game.puzzle, step.solution)),
    }
    : {};
  if (game.status === "won") {
    const row = { undo: { accent: false }, restart: { disabled: false }, more: {} };
    return arranged({ main: { next: {} }, row, menu });
  }
  const asksForPlan = Boolean(step.draws) && !step.isOwnPlan && !game.played;
  const isLost = losingJump(state) > 0;
  const mustGoBack = isLost || slipOnShow(state)?.number === game.played;
  return arranged({
    main: { "draw-plan": asksForPlan && { label: t("Draw the blocks") } },
    menu: { ...menu, "choose-again": wasChosen && {} },
    row: {
      undo: { disabled: !game.canUndo, accent: mustGoBack, repeats: !mustGoBack },
      redo: { disabled: !game.canRedo },
      hint: { disabled: isLost, accent: !mustGoBack && !asksForPlan },
      more: {},
    },
    chips: {
      ...wayBackFromSlip(state) ?? { restart: !asksForPlan && { disabled: !game.played } },
      "bring-back": game.canBringBack && {},
      "skip": {},
    },
  });
}

/**
 * After a slip, the button that takes the place of Restart.
 * @param {StepState} state
 * @returns {Buttons | null}
 */
function wayBackFromSlip(state) {
  const [{ attempt, game }, shown] = [state, slipOnShow(state)];
  const slip = shown ?? slipOf(state);
  if (!slip) return null;
  if (shown || isOnePackage(attempt)) {
    const it = slip.began < game.played && dueName(slip);
    return it ? { "package-again": { label: t("Try {it} again", { it }) } } : null;
  }
  const label = attempt.lesson.isMethod ? t("Back to the method") : t("Back to the plan");
  return { "back-to-method": { label } };
}
