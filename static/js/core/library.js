// The library of puzzles. It has several collections, each ordered from easy to hard, and each
// puzzle has a listing with its grade and its par. It also holds the calendar of daily puzzles.

import { daysAfter, daysBetween, today } from "./dates.js";
import { Goal, ONE_PEG } from "./goal.js";
import { Position } from "./position.js";
import { Puzzle } from "./puzzle.js";
import { imagesOfPuzzle } from "./variants.js";

/** @import { Board, Boards } from "./board.js" */
/**
 * `par` earns the third star. `fewest` is the moves of the shortest line known.
 * Only a shape has a title, and only a shape to clear has a figure's name.
 * @typedef {[
 *   key: string, grade: number, par: number, fewest: number, title?: string,
 *   figure?: string,
 * ]} Row
 */
/**
 * The daily puzzles from a date on. Each is symmetric, so `halves` has only its columns a to d, as five
 * hexadecimal digits with a bit for each hole.
 * @typedef {{first: string, halves: string, pars: number[]}} Calendar
 */
/** @typedef {{title: string, listings: Listing[]}} Chapter */
/**
 * Only the ladder has chapters.
 * @typedef {{id: string, title: string, listings: Listing[], chapters: Chapter[]}}
 *   Collection
 */

export class Listing {
  #board;
  /** @type {string | undefined} */
  #puzzleId;
  /** @type {Puzzle | undefined} */
  #puzzle;
  /** @type {string[] | undefined} */
  #imageIds;

  /**
   * @param {Boards} boards
   * @param {Collection} collection
   * @param {number} index
   * @param {Row} row
   */
  constructor(boards, collection, index, [key, grade, par, fewest, title, figure]) {
    this.collection = collection;
    this.index = index;
    this.figure = figure;
    this.key = key;
    this.grade = grade;
    this.par = par;
    this.fewest = fewest;
    this.title = title;
    this.boardId = key.split(":", 1)[0];
    this.#board = /** @type {Board} */ (boards.get(this.boardId));
  }

  get chapter() {
    return this.collection.chapters.find(({ listings }) => listings.includes(this));
  }

  /** Opening Puzzles needs the id of every puzzle, and building them all would slow it down. */
  get puzzleId() {
    return this.#puzzleId ??= !this.figure && Puzzle.customIdOf(this.#board, this.key) ||
      this.puzzle.id;
  }

  /**
   * The listed puzzle. It has the same id, and so the same save, as when a link or the Solver opens
   * it.
   */
  get puzzle() {
    if (this.#puzzle) return this.#puzzle;
    const codes = this.key.split(":").slice(1).filter(Boolean);
    const [start, exactly] = codes.map((code) => Position.fromCode(this.#board, code));
    return this.#puzzle = this.figure
      ? Puzzle.figure(this.figure, start)
      : Puzzle.at(start, exactly ? new Goal(exactly) : ONE_PEG);
  }

  /**
   * A classic problem is solved in any of its mirror images.
   * @param {{read: (id: string) => {solved: boolean}}} records
   */
  isSolvedIn(records) {
    if (this.collection.id !== "problems") return records.read(this.puzzleId).solved;
    this.#imageIds ??= [...new Set(imagesOfPuzzle(this.puzzle).map(({ puzzle }) => puzzle.id))];
    return this.#imageIds.some((id) => records.read(id).solved);
  }
}

/** @param {Board} english */
const leftHoles = ({ holes }) => holes.filter((hole) => hole[0] <= "d");

/** @param {string} hole one of the English board's columns a to d */
const mirrored = (hole) => "gfed"["abcd".indexOf(hole[0])] + hole[1];

export class Library {
  #byKey;
  #boards;
  #english;
  #calendar;
  #ownPars;
  /** @type {Map<string, Listing> | undefined} */
  #byId;

  /**
   * @param {Boards} boards
   * @param {{id: string, title: string, rows: Row[], chapters?: [number, string][]}[]}
   *   [collections] a chapter is given as the index of its first row, and its title
   * @param {Calendar} [calendar]
   * @param {{read: (id: string) => number | undefined}} [ownPars] those of puzzles that were set up
   */
  constructor(boards, collections = [], calendar = { first: "", halves: "", pars: [] }, ownPars) {
    this.#ownPars = ownPars;
    this.#boards = boards;
    this.#english = /** @type {Board} */ (boards.get("english"));
    this.#calendar = { ...calendar, halves: calendar.halves.match(/.{5}/g) ?? [""] };
    this.collections = collections.map(({ rows, chapters = [], ...about }) => {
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

  /** @param {"ladder" | "shapes" | "problems"} id */
  collection(id) {
    return /** @type {Collection} */ (this.collections.find((each) => each.id === id));
  }

  /** @param {string} puzzleId */
  withId(puzzleId) {
    this.#byId ??= new Map(this.listings.map((listing) => [listing.puzzleId, listing]));
    return this.#byId.get(puzzleId);
  }

  /**
   * Whether a listed puzzle has this start and goal.
   * @param {string} key
   */
  hasKey(key) {
    return this.#byKey.has(key);
  }

  /**
   * Whether a listed or a daily puzzle starts from this position, or from a mirror image of it.
   * @param {Position} start
   */
  hasStart(start) {
    return imagesOfPuzzle(Puzzle.at(start)).some(({ puzzle }) =>
      this.identify(puzzle).date || this.listings.some(({ key }) => key.startsWith(puzzle.key))
    );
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

  /**
   * Like `recognise`, but the puzzle may also be a daily one. The calendar repeats, so that is given
   * the date which is nearest to today.
   * @param {Pick<Puzzle, "start" | "goal">} puzzle
   */
  identify({ start, goal }) {
    const [{ first, halves }, plain] = [this.#calendar, Puzzle.at(start, goal)];
    const bits = leftHoles(this.#english).reduce(
      (sum, hole, n) => sum | Number(start.has(hole)) << n,
      0,
    );
    const n = halves.indexOf(bits.toString(16).padStart(5, "0"));
    const rounds = Math.round((daysBetween(first, today()) - n) / halves.length);
    const daily = n >= 0 && this.dailyOn(daysAfter(first, n + rounds * halves.length));
    return daily && daily.key === plain.key ? daily : this.recognise(plain);
  }

  /** @param {string} date */
  dailyOn(date) {
    const bits = parseInt(this.#calendar.halves.at(this.#placeOf(date)) ?? "", 16);
    const pegs = leftHoles(this.#english).filter((_, n) => bits >> n & 1);
    return Puzzle.daily(date, new Position(this.#english, [...pegs, ...pegs.map(mirrored)]));
  }

  /**
   * The listing that gives a puzzle its par. For a start with one empty hole, that may be a mirror
   * image's.
   * @param {Puzzle} puzzle
   */
  twinOf(puzzle) {
    const listing = this.listingOf(puzzle);
    if (listing || puzzle.origin.kind !== "start") return listing;
    return imagesOfPuzzle(puzzle).map((image) => this.listingOf(image.puzzle)).find(Boolean);
  }

  /** @param {Puzzle} puzzle */
  parOf(puzzle) {
    const { date, id } = puzzle.origin;
    return date ? this.#parOn(date) : this.twinOf(puzzle)?.par ?? this.#ownPars?.read(id);
  }

  /**
   * The fewest moves known to win a puzzle. Par does not fall when a shorter line is found.
   * @param {Puzzle} puzzle
   */
  fewestOf(puzzle) {
    return this.twinOf(puzzle)?.fewest ?? this.parOf(puzzle);
  }

  /**
   * Like `parOf`, when only the id is at hand. A shared or a restored game gets no par here.
   * @param {string} id
   */
  parWithId(id) {
    if (Puzzle.kindOf(id) === "daily") return this.#parOn(id.split(":")[1]);
    const start = Puzzle.startWithId(this.#boards, id);
    return start ? this.parOf(start) : this.withId(id)?.par ?? this.#ownPars?.read(id);
  }

  /** @param {string} date that of a daily puzzle */
  #parOn(date) {
    return this.#calendar.pars.at(this.#placeOf(date));
  }

  /** @param {string} date */
  #placeOf(date) {
    return daysBetween(this.#calendar.first, date) % this.#calendar.halves.length;
  }
}
