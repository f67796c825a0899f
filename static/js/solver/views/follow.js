// The view of a walkthrough: one arrow and one large button.

import { writeLink } from "../../core/link.js";
import { lineOf } from "../../core/position.js";
import { arranged } from "../../ui/buttons.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { planLinks } from "../../ui/plan-links.js";
import { directionsFor } from "../directions.js";
import { localVoice } from "../speech.js";

/** @import { SolverView } from "../draw.js" */
/** @import { SolverState } from "../state.js" */
/** @import { Walkthrough } from "../walkthrough.js" */

/** @param {SolverState} state */
export const isAloud = ({ store }) => store.settings.read().aloud && Boolean(localVoice());

/**
 * @param {SolverState} state
 * @param {Walkthrough} walkthrough
 * @returns {SolverView}
 */
export function followView(state, walkthrough) {
  const { puzzle, jumps, isDone, isPuttingBack, wins } = walkthrough;
  const link = wins && !isPuttingBack && { hash: writeLink(puzzle, jumps) };
  return {
    ...(isDone ? ending : isPuttingBack ? pegToPutBack : jumpToPlay)(walkthrough),
    buttons: {
      "steps": {},
      "tap-note": !isDone && {},
      "aloud": !isDone && localVoice() && { checked: isAloud(state) },
      ...arranged({
        main: {
          "step-back": { accent: false },
          "next": !isDone && {},
          "copy-another": isDone && { accent: false },
        },
        row: { "looks-different": {}, "more": (link || isAloud(state)) && {} },
        chips: {
          automatic: !isDone && isAloud(state) && { checked: state.isAutomatic },
        },
        menu: {
          "fewest": link && !isDone && {},
          "open-in-play": link,
          ...link && planLinks(link.hash),
        },
      }),
    },
  };
}

/** @param {Walkthrough} walkthrough */
function pegToPutBack(walkthrough) {
  const { step, wayBack, move, position } = walkthrough;
  const backward = move.join("-");
  const [, passed] = lineOf(position.board, backward) ?? [];
  return {
    heading: t("Put back: {n} of {total}", { n: step + 1, total: wayBack.length }),
    message: {
      text: t("Move the peg along the arrow, and put a spare peg on the +."),
      spoken: directionsFor(walkthrough),
    },
    progress: step / wayBack.length,
    marks: { backward, ghost: [passed], badges: { [passed]: "+" } },
  };
}

/** @param {Walkthrough} walkthrough */
function jumpToPlay(walkthrough) {
  const { played, jumps, wayBack } = walkthrough;
  const directions = directionsFor(walkthrough);
  const reminder = !played && wayBack.length > 0 &&
    t("Now jump as usual, and take off the peg that you jump over.");
  return {
    heading: t("Jump {n} of {total}", { n: played + 1, total: jumps.length }),
    message: { text: reminder || directions, spoken: sentences(reminder, directions) },
    progress: played / jumps.length,
    marks: { hint: jumps[played] },
  };
}

/** @param {Walkthrough} walkthrough */
function ending({ position: { pegs }, wins }) {
  const n = pegs.size;
  const cheer = n === 1 ? t("Well played! Just one peg is left.") : t("Every peg is in its place.");
  return {
    heading: wins ? t("You won!") : t("Finished"),
    message: { text: wins ? cheer : tn("{n} peg left.", "{n} pegs left.", { n }) },
    progress: 1,
    marks: { winner: wins ? [...pegs] : [] },
  };
}
