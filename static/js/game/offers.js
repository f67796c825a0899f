// Decides what to suggest to the player. A result keeps its screen to itself, so an offer waits
// until the next game begins.

import { CLASSIC } from "../core/puzzle.js";
import { t } from "../ui/i18n.js";

/** @import { Store } from "../store/store.js" */
/** @typedef {"course" | "backup" | "sound"} Offer */

/** The course is offered once the player has played this many classic games, and won none alone. */
const LOSSES_BEFORE_COURSE = 3;
/** A backup is suggested after this many solved puzzles or classic games, or with any set. */
const [SOLVED_BEFORE_BACKUP, GAMES_BEFORE_BACKUP] = [5, 10];

/**
 * Whether the player has yet to finish any game, or any step of the course.
 * @param {Store} store
 */
export const isNewcomer = ({ course, records }) => !course.entry.text && !records.ids().length;

/**
 * Each thing is offered only once, and never two at a time.
 * @param {Store} store
 * @param {import("../core/game.js").Game} ended the game that the player has just left
 * @returns {Offer | null}
 */
export function offerAfter(store, { puzzle, isWon }) {
  const { settings, records, course, sets } = store;
  const { warned, sound } = settings.read();
  const games = store.classicResults.games.length;
  const needsCourse = puzzle.origin.id === CLASSIC && games >= LOSSES_BEFORE_COURSE &&
    !records.read(CLASSIC).unaided && !isWon && !course.done.length;
  if (needsCourse && settings.tellOnce("course")) return "course";
  const solved = () => store.countPuzzles(records.solvedIds());
  const hasMuchToLose = () =>
    games >= GAMES_BEFORE_BACKUP || isWon && solved() >= SOLVED_BEFORE_BACKUP ||
    sets.ids().length > 0;
  if (!warned && hasMuchToLose()) {
    settings.choose({ warned: true });
    return "backup";
  }
  return isWon && !sound && settings.tellOnce("sound") ? "sound" : null;
}

/**
 * @param {Offer} offer
 * @returns {import("../ui/message.js").Message}
 */
export const offerMessage = (offer) =>
  ({
    course: {
      text: t("There is a method that always wins."),
      link: { text: t("Learn it in the course"), path: "learn" },
    },
    backup: {
      text: t("A browser may clear your progress: Safari does, after a week away."),
      link: { text: t("Back up"), path: "puzzles#progress" },
    },
    sound: {
      text: t("The pegs can click as they land."),
      link: { text: t("Play with sound"), action: "sound-on" },
    },
  })[offer];
