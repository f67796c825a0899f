// The view of a game that is played back, such as a solution.

import { movesOf } from "../../core/game.js";
import { writeLink } from "../../core/link.js";
import { CLASSIC } from "../../core/puzzle.js";
import { arranged } from "../../ui/buttons.js";
import { jumpText, sentences, t, tn } from "../../ui/i18n.js";
import { packageText } from "../../ui/package-names.js";
import { planLinks } from "../../ui/plan-links.js";
import { isSuccess } from "../../library/aim.js";
import { packageMarks } from "./common.js";

/** @import { Watching } from "../solution/playback.js" */

/** Fewer jumps than this need no lesson or card. */
const SHORTEST_PLAN = 3;

/**
 * @param {import("../state.js").GameState} state
 * @returns {import("../screens.js").GameView}
 */
export function watchingView(state) {
  const watching = /** @type {Watching} */ (state.watching);
  const { game, first, plan, running, line } = watching;
  const { goal, history, jumps, played } = game;
  const pegs = [...game.position.pegs];
  const moves = movesOf(jumps.slice(first));
  const current = moves.findLastIndex(({ index }) => first + index <= played);
  const link = writeLink({ start: history[first], goal }, jumps.slice(first));
  const isPlan = jumps.length - first >= SHORTEST_PLAN && goal.isMetBy(history[jumps.length]);
  const message = stepMessage(watching);
  return {
    game,
    isLocked: true,
    headline: {
      large: t("Move {n} of {total}", { n: current + 1, total: moves.length }),
      isSentence: true,
    },
    message,
    outcome: message,
    marks: {
      ...packageMarks(plan, game),
      hint: jumps[played],
      winner: isSuccess(game) ? pegs : [],
      stranded: game.status === "blocked" ? pegs : [],
    },
    list: moves.map(({ name, index }, n) => ({
      name,
      count: first + index,
      isCurrent: n === current && game.canRedo,
    })),
    buttons: arranged({
      row: {
        "step-back": { disabled: played <= first },
        "play-pause": { label: running ? t("Pause") : t("Play it"), accent: true },
        "step-on": { disabled: !game.canRedo },
        "more": {},
      },
      chips: {
        "leave-solution": { label: leaveText(state, watching) },
        "fewest": line === "easiest" && {},
        "easiest": line === "fewest" && {},
      },
      menu: { ...isPlan && planLinks(link), "print": {}, "copy-solution": {} },
    }),
  };
}

/**
 * @param {import("../state.js").GameState} state
 * @param {Watching} watching
 */
function leaveText({ review, lostGame, game: own }, { game }) {
  if (review) return t("Back to the review");
  if (lostGame) return t("Back to the second chance");
  return game.jumps === own.jumps ? t("Explore this game") : t("Back to my game");
}

/**
 * Says what the arrow is for. A screen reader is also told the arrow's jump.
 * @param {Watching} watching
 * @returns {import("../../ui/message.js").Message}
 */
function stepMessage(watching) {
  const { game: { position, jumps, played }, first, plan, title } = watching;
  if (played === jumps.length) return { text: endText(watching) };
  const task = packageText(plan?.packageAt(position), position);
  const text = played === first ? sentences(title, task) : task || title;
  const jump = t("Next, {jump}.", { jump: jumpText(jumps[played]) });
  return { text, spoken: sentences(played === first && title, task, jump) };
}

/** @param {Watching} watching */
function endText({ game: { position: { pegs }, status, puzzle }, first, line }) {
  const n = pegs.size;
  if (status === "blocked") {
    return tn(
      "No jump is left, and {n} peg is stranded.",
      "No jump is left, and {n} pegs are stranded.",
      { n },
    );
  }
  if (n > 1) return t("Every peg is in its place.");
  return sentences(
    t("The last peg is on {hole}.", { hole: [...pegs][0] }),
    line === "fewest" && !first && puzzle.origin.id === CLASSIC &&
      t("Ending in the centre takes one move more."),
  );
}
