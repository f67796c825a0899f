// The library of puzzles. It has several collections, each ordered from easy to hard, and each
// puzzle has a listing with its grade and its par.

import { daysBetween } from "./dates.js";
import { Goal, ONE_PEG } from "./goal.js";
import { Position } from "./position.js";
import { Puzzle } from "./puzzle.js";

/** @import { Board, Boards } from "./board.js" */
/**
 * `par` earns the third star. `fewest` is the moves of the shortest line known, and `proved` says
 * that none is shorter.
 * @typedef {[
 *   id: string, key: string, grade: number, par: number, fewest: number, proved: boolean,
 *   title: string,
 * ]} Row
 */
/** @typedef {{title: string, listings: Listing[]}} Chapter */
/**
 * Only the ladder has chapters.
 * @typedef {{id: string, title: string, summary: string, listings: Listing[], chapters: Chapter[]}}
 *   Collection
 */

export class Listing {
  #board;
  /** @type {string | undefined} */
  #puzzleId;
  /** @type {Puzzle | undefined} */
  #puzzle;

  /**
   * @param {Boards} boards
   * @param {Collection} collection
   * @param {number} index
   * @param {Row} row
   */
  constructor(boards, collection, index, [id, key, grade, par, fewest, proved, title]) {
    this.collection = collection;
    this.index = index;
    this.id = id;
    this.key = key;
    this.grade = grade;
    this.par = par;
    this.fewest = fewest;
    this.proved = proved;
    this.title = title;
    this.boardId = key.split(":", 1)[0];
    this.#board = /** @type {Board} */ (boards.get(this.boardId));
  }

  get chapter() {
    return this.collection.chapters.find(({ listings }) => listings.includes(this));
  }

  /** Opening Puzzles needs the id of every puzzle, and building them all would slow it down. */
  get puzzleId() {
    const isFigure = this.collection.id === "figures";
    return this.#puzzleId ??= !isFigure && Puzzle.customIdOf(this.#board, this.key) ||
      this.puzzle.id;
  }

  /**
   * The listed puzzle. It has the same id, and so the same save, as when a link or the editor opens
   * it.
   */
  get puzzle() {
    if (this.#puzzle) return this.#puzzle;
    const codes = this.key.split(":").slice(1).filter(Boolean);
    const [start, exactly] = codes.map((code) => Position.fromCode(this.#board, code));
    return this.#puzzle = this.collection.id === "figures"
      ? Puzzle.figure(this.id, start)
      : Puzzle.at(start, exactly ? new Goal(exactly) : ONE_PEG);
  }
}

export class Library {
  #byKey;
  #daily;
  /** @type {Set<string> | undefined} */
  #puzzleIds;

  /**
   * @param {Boards} boards
   * @param {{id: string, title: string, summary: string, rows: Row[], chapters: [number, string][]}[]}
   *   [collections] a chapter is given as the index of its first row, and its title
   * @param {{first: string, pars: number[]}} [daily] the daily puzzles' pars, from a date on
   */
  constructor(boards, collections = [], daily = { first: "", pars: [] }) {
    this.#daily = daily;
    this.collections = collections.map(({ rows, chapters, ...about }) => {
      /** @type {Collection} */
      const collection = { ...about, listings: [], chapters: [] };
      collection.listings = rows.map((row, n) => new Listing(boards, collection, n, row));
      collection.chapters = chapters.map(([first, title], n) => ({
        title,
        listings: collection.listings.slice(first, chapters[n + 1]?.[0]),
      }));
      return collection;
    });
    this.listings = this.collections.flatMap(({ listings }) => listings);
    this.#byKey = new Map(this.listings.map((listing) => [listing.key, listing]));
  }

  /** @param {string} puzzleId */
  has(puzzleId) {
    this.#puzzleIds ??= new Set(this.listings.map((listing) => listing.puzzleId));
    return this.#puzzleIds.has(puzzleId);
  }

  /**
   * Whether a listed puzzle has this start and goal.
   * @param {string} key
   */
  hasKey(key) {
    return this.#byKey.has(key);
  }

  /** @param {Puzzle} puzzle */
  listingOf({ key, origin }) {
    const listing = this.#byKey.get(key);
    return listing?.puzzleId === origin.id ? listing : undefined;
  }

  /**
   * The listed puzzle that has the same start and goal, or else the puzzle itself.
   * @param {Puzzle} puzzle
   */
  recognise(puzzle) {
    return this.#byKey.get(puzzle.key)?.puzzle ?? puzzle;
  }

  /** @param {Puzzle} puzzle */
  parOf(puzzle) {
    const { date } = puzzle.origin;
    return date ? this.parOn(date) : this.listingOf(puzzle)?.par;
  }

  /** @param {string} date that of a daily puzzle */
  parOn(date) {
    const { first, pars } = this.#daily;
    return pars.at(daysBetween(first, date) % pars.length);
  }
}
