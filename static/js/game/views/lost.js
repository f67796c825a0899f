// The view of a game that is lost.

import { bestOf } from "../../core/result.js";
import { perfectScore } from "../../client/coach-client.js";
import { arranged } from "../../ui/buttons.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { hopelessText } from "../../library/aim.js";
import {
  bestText,
  countsForRecord,
  gameMenu,
  isOlderDaily,
  jumpList,
  outcomeOf,
  recordWithThisGame,
  scoreText,
} from "./common.js";
import { nextButton } from "./next-button.js";

/** @import { GameState } from "../state.js" */

/**
 * @param {GameState} state
 * @returns {import("../screens.js").GameView}
 */
export function lostView(state) {
  const { game, lostGame } = state;
  const [large, record] = [scoreText(game), recordWithThisGame(state)];
  const [message, main] = [{ text: lossText(state) }, mainButton(state)];
  // A screen reader is told of the main button, which its user would find only by leaving the board.
  const [{ label }] = Object.values(main);
  return {
    headline: {
      large,
      isResult: true,
      standing: bestText(record, game.goal),
      best: bestOf(record, game.goal).pegs,
    },
    message,
    outcome: outcomeOf(large, { ...message, spoken: sentences(message.text, `${label}.`) }),
    marks: {},
    list: jumpList(game),
    buttons: arranged({
      main,
      row: {
        "undo": {},
        "redo": game.canRedo && {},
        "review": { label: t("Review") },
        "restart": { label: t("Restart") },
        "more": {},
      },
      chips: {
        "my-game": lostGame && {},
        "next": !lostGame && skipButton(state),
        "today": !lostGame && isOlderDaily(state) && {},
      },
      menu: {
        ...gameMenu(state),
        "share-result": countsForRecord(state) && { label: t("Share my score") },
        "practice": game.hasOwnResult && {},
      },
    }),
  };
}

/**
 * Where there is no second chance, the main button is the next best way on.
 * @param {GameState} state
 * @returns {Record<string, import("../../ui/buttons.js").Button>}
 */
function mainButton(state) {
  const { game, lostGame, chance, searchFailure } = state;
  if (lostGame) {
    return { restart: { label: t("Restart"), note: t("This second chance can be won") } };
  }
  if (chance === null || game.start.isLostStart && !game.goal.exactly) {
    return game.goal.exactly && hopelessText(game)
      ? { next: nextButton(state) }
      : { review: { label: t("Review"), note: t("See where it could have gone better") } };
  }
  const note = chance
    ? tn("Put back {n} peg, and win from there", "Put back {n} pegs, and win from there", {
      n: chance.played,
    })
    : searchFailure
    ? t("Try again")
    : t("The coach is thinking…");
  return { "second-chance": { label: t("Second chance"), note } };
}

/**
 * A pupil who cannot solve one puzzle of a set must still get on.
 * @param {GameState} state
 */
function skipButton({ set, game }) {
  if (!set?.numberOf(game.puzzle)) return null;
  const upcoming = set.unsolvedAfter(game.puzzle);
  return {
    label: upcoming
      ? t("Skip to number {n}", { n: set.numberOf(upcoming) })
      : t("See the whole set"),
  };
}

/** @param {GameState} state */
function lossText({ game, news: { first } }) {
  const { goal, position, target = perfectScore(game), sharedJumpCount, played } = game;
  if (position.pegs.size <= goal.pegs) {
    const ends = { at: [...position.pegs][0], hole: goal.holes[0] };
    return goal.pegs === 1
      ? t("So close! One peg is left, but on {at}, not {hole}.", ends)
      : t("These pegs can no longer fill the marked holes.");
  }
  if (sharedJumpCount === played) {
    return t("This shared game ends here. Restart to try it yourself.");
  }
  const news = first === "best"
    ? t("That is a new best!")
    : first === "unaided best" && t("That is your best without help!");
  if (!target || goal.exactly) return sentences(t("No jump is left."), news);
  return sentences(
    position.pegs.size <= target
      ? t("You reached the target!")
      : t("The target was {n}.", { n: target }),
    news,
  );
}
