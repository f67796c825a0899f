// One of the player's sets, and how far they have got in it.

import { Game } from "../core/game.js";
import { isTooLong, MAX_PUZZLES, MAX_TITLE } from "../core/set-link.js";
import { perfectScore } from "../client/coach-client.js";
import { t } from "../ui/i18n.js";
import { askOnceToKeepStorage } from "../ui/keep-storage.js";
import { askAboutStarts } from "./aim.js";

/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { PuzzleSet } from "../core/set-link.js" */
/** @import { Context } from "./context.js" */

const BLANK = /^[ \p{Default_Ignorable_Code_Point}]*$/u;

/**
 * A title as it was typed, made tidy, and why it cannot be used if it cannot.
 * @param {string} typed
 */
export function readTitle(typed) {
  // Half of a surrogate pair is no character, and could not be written into a link.
  const tidy = typed.replace(/\p{Cs}/gu, "").normalize().replace(/[\s\p{Cc}]+/gu, " ").trim();
  const title = BLANK.test(tidy) ? "" : tidy;
  return {
    title,
    fault: isTooLong(title) &&
      t("That title is too long: it can have {n} characters.", { n: MAX_TITLE }),
  };
}

/** This class always gives the set as it is stored now, because another tab may change it. */
export class OwnSet {
  #state;
  /** @type {{text?: string | null, set?: PuzzleSet | null}} */
  #known = {};

  /**
   * @param {Context} state
   * @param {string} id
   */
  constructor(state, id) {
    this.#state = state;
    this.id = id;
  }

  /**
   * The set with a title that the player has typed. It is made if they do not have it yet. If the
   * title cannot be used, the result is the sentence that says why.
   * @param {Context} state
   * @param {HTMLInputElement} field
   */
  static titled(state, { value, placeholder }) {
    const [{ title: typed, fault }, { sets }] = [readTitle(value), state.store];
    if (fault) return fault;
    const title = typed || placeholder;
    const id = sets.all().find((set) => set.title === title)?.id;
    return new OwnSet(state, id ?? sets.add({ title, puzzles: [] }));
  }

  /** The title is empty if the set is deleted, or cannot be read. */
  get title() {
    return this.#read()?.title ?? "";
  }

  /**
   * A puzzle that is also in the library is replaced by the library's, so that it has the same title
   * and record in both places.
   */
  get puzzles() {
    return this.#read()?.puzzles ?? [];
  }

  #read() {
    const { store: { sets }, library } = this.#state;
    const { text } = sets.entry(this.id);
    if (text === this.#known.text) return this.#known.set;
    const stored = sets.read(this.id);
    const set = stored &&
      { title: stored.title, puzzles: stored.puzzles.map((each) => library.recognise(each)) };
    this.#known = { text, set };
    return set;
  }

  /** @param {Partial<PuzzleSet>} changes */
  change(changes) {
    const set = this.#read();
    if (set) this.#state.store.sets.entry(this.id).write({ ...set, ...changes });
  }

  /**
   * Adds a puzzle at the end. Returns the sentence that says why, if it cannot.
   * @param {Puzzle} puzzle
   */
  add(puzzle) {
    const { title, puzzles } = this;
    if (this.numberOf(puzzle)) return t("This puzzle is already in “{title}”.", { title });
    if (puzzles.length >= MAX_PUZZLES) {
      return t("That set is full: it can have {n} puzzles. Choose another, or make a new one.", {
        n: MAX_PUZZLES,
      });
    }
    this.change({ puzzles: [...puzzles, puzzle] });
    return "";
  }

  /**
   * Removes a puzzle, or else the whole set with its results. Returns a function that puts it back,
   * as `Sets.remove` does.
   * @param {Puzzle} [puzzle]
   */
  remove(puzzle) {
    const { sets, setResults, storage } = this.#state.store;
    const [undo, results] = [sets.remove(this.id, puzzle), setResults.entry(this.id)];
    const { text } = results;
    if (puzzle || !undo || text === null) return undo;
    results.remove();
    return () => {
      storage.write(results.key, text);
      return undo();
    };
  }

  /**
   * A puzzle's place in the set, from 1. It is 0 if the puzzle is not there.
   * @param {Pick<Puzzle, "key">} puzzle
   */
  numberOf({ key }) {
    return this.puzzles.findIndex((other) => other.key === key) + 1;
  }

  /**
   * The same in words, which are empty if the puzzle is not there.
   * @param {Puzzle} puzzle
   */
  placeOf(puzzle) {
    const n = this.numberOf(puzzle);
    return n ? t("Set: {n} of {total}", { n, total: this.puzzles.length }) : "";
  }

  /**
   * The best result in a puzzle since the set was started afresh, or else the puzzle's record.
   * @param {Puzzle} puzzle
   */
  resultIn({ id, key }) {
    const { setResults, records } = this.#state.store;
    return setResults.read(this.id)[key] ?? records.read(id);
  }

  /**
   * A start that cannot be won counts as solved once it has its perfect score.
   * @param {Puzzle} puzzle
   */
  isSolved(puzzle) {
    const { solved, pegs } = this.resultIn(puzzle);
    return solved || pegs !== undefined && pegs === perfectScore(new Game(puzzle));
  }

  /** How many of its puzzles are solved. */
  get count() {
    const { puzzles } = this;
    return { n: puzzles.filter((each) => this.isSolved(each)).length, total: puzzles.length };
  }

  /**
   * The next unsolved puzzle after this one, wrapping round at the end. Without one, the first.
   * @param {Puzzle} [puzzle]
   */
  unsolvedAfter(puzzle) {
    const [{ puzzles }, n] = [this, puzzle ? this.numberOf(puzzle) : 0];
    const others = [...puzzles.slice(n), ...puzzles.slice(0, Math.max(n - 1, 0))];
    return others.find((other) => !this.isSolved(other));
  }

  /** Only the coach knows whether the best result in a puzzle that is not won is perfect. */
  askAboutLostGames() {
    const lost = this.puzzles.filter((puzzle) => {
      const { solved, pegs } = this.resultIn(puzzle);
      return pegs && !solved && !puzzle.goal.exactly;
    });
    return askAboutStarts(this.#state, lost);
  }

  /**
   * Makes the set ready for another player, who must find no game of the last one to undo or to finish.
   * An unfinished game is kept beside its puzzle's save, where My games lists it.
   */
  startAfresh() {
    const { saves, setResults, answers } = this.#state.store;
    const keys = this.puzzles.map(({ key }) => key);
    setResults.entry(this.id).write(
      Object.fromEntries(keys.map((key) => [key, { solved: false }])),
    );
    answers.forgetPuzzles(keys);
    for (const puzzle of this.puzzles) {
      const game = saves.entry(puzzle).value;
      if (!game) continue;
      if (game.jumps.length && !game.isOver) {
        let copy = 1;
        while (saves.text(puzzle.restored(copy).id) !== null) copy++;
        saves.entry(puzzle.restored(copy)).write(game);
      }
      saves.save(new Game(puzzle));
    }
  }

  /** A warning, if the set is only in this page's memory. */
  get unsavedText() {
    return this.#state.store.sets.entry(this.id).saveStatus !== "saved" &&
      t("The set is not being saved: storage is blocked or full. Its link will keep it.");
  }

  /** What to tell a player who has just added a puzzle, and so has something to lose. */
  warnAboutStorage() {
    return this.unsavedText || askOnceToKeepStorage(this.#state.store.settings) &&
        t("Your sets are under Puzzles: back them up, as a browser may clear your progress.");
  }
}
