// The view of the Review: one moment of the game at a time.

import { isExact } from "../../core/outlook.js";
import { dueName, slipMarks, slipText } from "../../learn/slip-messages.js";
import { arranged } from "../../ui/buttons.js";
import { either, jumpText, sentences, t, tn } from "../../ui/i18n.js";
import {
  costText,
  lastKnownText,
  noMistakeText,
  outlookMessage,
  whyUnsure,
} from "../../ui/outlook-texts.js";
import { hopelessText } from "../../library/aim.js";
import { firstMistakeOf } from "../review/moments.js";
import { jumpList, outcomeOf } from "./common.js";

/** @import { Marks } from "../../board/marks.js" */
/** @import { Message } from "../../ui/message.js" */
/** @import { Moment } from "../review/moments.js" */
/** @import { Review } from "../review/review.js" */
/** @typedef {{message: Message, marks?: Marks}} Explanation */

/**
 * @param {import("../state.js").GameState} state
 * @returns {import("../screens.js").GameView}
 */
export function reviewView(state) {
  const review = /** @type {Review} */ (state.review);
  const { game, outlooks, moments, index } = review;
  const moment = moments.at(index);
  const large = moment ? headingOf(review, moment) : t("Review");
  const { message, marks = {} } = explanationOf(review, moment);
  const mistakes = moments.filter(({ kind }) => kind === "mistake").map(({ n }) => n);
  const again = moment && moment.kind !== "start" && { label: againText(moment), accent: true };
  const isFirst = moment === firstMistakeOf(moments);
  const hasPages = moments.length > 1;
  return {
    game,
    isLocked: true,
    headline: {
      large,
      isSentence: true,
      page: hasPages ? t("{n} of {total}", { n: index + 1, total: moments.length }) : "",
    },
    message,
    outcome: outcomeOf(large, message),
    marks,
    timeline: { game, outlooks, mistakes, place: placeText(review) },
    list: jumpList(game, mistakes),
    buttons: {
      "previous-moment": hasPages && { disabled: index === 0 },
      "next-moment": hasPages && { disabled: index === moments.length - 1 },
      ...arranged({
        row: {
          "close-review": { accent: !again },
          "back-to-mistake": isFirst && again,
          "retry": !isFirst && again,
        },
      }),
    },
  };
}

/**
 * @param {Review} review
 * @param {Moment} moment
 */
function headingOf({ game: { goal }, outlooks }, { kind, n }) {
  if (kind === "start") return t("This start cannot be won");
  if (kind === "slip") return t("Jump {n} left the plan", { n });
  if (kind === "doubt") {
    if (!goal.isInReach(outlooks[n - 1])) return t("Jump {n} may have made it worse", { n });
    const last = goal.firstLostIn(outlooks);
    return last < 0
      ? t("Jump {n} may have lost the win", { n })
      : t("One of jumps {first} to {last} lost the win", { first: n, last });
  }
  const [before, after] = outlooks.slice(n - 1);
  if (goal.isInReach(before)) return t("Jump {n} lost the win", { n });
  const cost = { jump: n, n: after.best - before.best };
  return isExact(before) && isExact(after)
    ? tn("Jump {jump} cost {n} peg", "Jump {jump} cost {n} pegs", cost)
    : t("Jump {n} made it worse", { n });
}

/** @param {Moment} moment */
const againText = ({ n, slip }) => slip && packageAgainText(slip) || t("Try jump {n} again", { n });

/**
 * It is empty if a single jump was due.
 * @param {import("../../core/slip.js").Slip} slip
 */
export const packageAgainText = (slip) =>
  dueName(slip) && t("Try {it} again", { it: dueName(slip) });

/**
 * @param {Review} review
 * @param {Moment} [moment]
 * @returns {Explanation}
 */
function explanationOf(review, moment) {
  const { game, outlooks } = review;
  if (!moment) {
    const isWon = game.seek(Infinity).isWon;
    return { message: { text: isWon ? t("Every jump kept the win.") : noMistakeText(outlooks) } };
  }
  const { kind, n, shownAt, slip } = moment;
  const isAtJump = n > 0 && game.played === n - 1;
  if (game.played !== shownAt && !isAtJump) {
    const { text } = outlookMessage(game, outlooks[game.played], outlooks[0]);
    return { message: { text: sentences(`${placeText(review)}.`, text) } };
  }
  if (slip) return { message: { text: slipText(slip) }, marks: slipMarks(slip) };
  const reason = game.played === shownAt ? moment.reason : undefined;
  if (reason?.colours) return byColours(review, reason.text, reason.colours);
  const link = n ? { text: t("Watch the best line"), action: "best-line" } : undefined;
  if (reason?.holes) {
    const { text, spoken } = strandedText(review, moment, reason.holes);
    return { message: { text, spoken, link }, marks: { stranded: reason.holes } };
  }
  if (kind === "start") {
    return { message: { text: hopelessText(game) || t("No jump is to blame.") } };
  }
  const text = kind === "doubt"
    ? sentences(lastKnownText(game.goal, outlooks[n - 1]), whyUnsure())
    : costText(game.goal, outlooks[n - 1], outlooks[n]);
  const mistake = game.jumps[n - 1];
  const spoken = sentences(t("It was {jump}.", { jump: jumpText(mistake) }), text);
  return { message: { text, spoken, link }, marks: kind === "doubt" ? {} : { mistake } };
}

/**
 * @param {Review} review
 * @param {Moment} moment
 * @param {string[]} holes
 */
function strandedText({ game }, { n, shownAt }, holes) {
  const fact = game.isOver
    ? t("a win has no peg on the ringed hole")
    : holes.length > 1
    ? t("a peg will stay on one of the ringed holes, and a win has none there")
    : t("a peg will stay on the ringed hole, and a win has none there");
  const text = shownAt > n
    ? t("You can see why after jump {n}: {fact}.", { n: shownAt, fact })
    : t("Here is why: {fact}.", { fact });
  const jump = n > 0 && t("It was {jump}.", { jump: jumpText(game.jumps[n - 1]) });
  return { text, spoken: sentences(jump, text, t("That is {holes}.", { holes: either(holes) })) };
}

/**
 * The proof by colours is too long to give here, so the lesson is left to do that.
 * @param {Review} review
 * @param {string} spoken the whole proof
 * @param {string[][]} colours
 * @returns {Explanation}
 */
function byColours({ game: { start } }, spoken, colours) {
  const isFrenchStart = start.board.id === "french" && start.isLostStart;
  const path = `learn/${isFrenchStart ? "french-centre" : "colours"}`;
  const [yellow, blue, red] = colours.map((holes) =>
    holes.filter((hole) => start.has(hole)).length
  );
  const text = t(
    "Yellow {yellow}, blue {blue}, red {red}: every jump changes all three counts by one, so they never become those of a win.",
    { yellow, blue, red },
  );
  return {
    message: { text, spoken, link: { text: t("See the lesson"), path } },
    marks: { colours },
  };
}

/**
 * Says where in the game the board is.
 * @param {Review} review
 */
function placeText({ game: { jumps, played } }) {
  if (!played) return t("The start");
  return t("After jump {n}, {jump}", { n: played, jump: jumpText(jumps[played - 1]) });
}
