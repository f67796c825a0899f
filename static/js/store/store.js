// Everything that is stored about a player.

import { today } from "../core/dates.js";
import { Game } from "../core/game.js";
import { CLASSIC, Puzzle } from "../core/puzzle.js";
import { bestOf, resultOf } from "../core/result.js";
import { Answers } from "./answers.js";
import { BestTimes } from "./best-times.js";
import { ClassicResults } from "./classic-results.js";
import { Course } from "./course-progress.js";
import { DrawnPlans } from "./drawn-plans.js";
import { Entries } from "./entry.js";
import { Practice } from "./practice.js";
import { isCount, Records } from "./records.js";
import { Saves } from "./saves.js";
import { SecondChances } from "./second-chances.js";
import { SetResults } from "./set-results.js";
import { Sets } from "./sets.js";
import { Settings } from "./settings.js";

/**
 * The par of a small puzzle that a player has set up.
 * @type {import("./entry.js").Format<number | undefined>}
 */
const OWN_PAR = {
  migrations: [],
  fields: ["moves"],
  read(stored) {
    const isIntact = isCount(stored?.moves);
    return { value: isIntact ? stored.moves : undefined, isIntact };
  },
  write: (moves) => ({ moves }),
};

export class Store {
  /**
   * @param {import("./storage.js").SafeStorage} storage
   * @param {import("../core/board.js").Boards} boards
   */
  constructor(storage, boards) {
    this.storage = storage;
    this.boards = boards;
    this.saves = new Saves(storage, boards);
    this.settings = new Settings(storage);
    this.records = new Records(storage);
    this.classicResults = new ClassicResults(storage);
    this.course = new Course(storage);
    this.drawnPlans = new DrawnPlans(storage);
    this.practice = new Practice(storage);
    this.sets = new Sets(this);
    this.setResults = new SetResults(storage);
    this.answers = new Answers(storage);
    this.secondChances = new SecondChances(storage, boards);
    this.bestTimes = new BestTimes(storage);
    this.ownPars = new Entries(storage, "par:", OWN_PAR);
  }

  /** The game of the puzzle that was last opened. If there is none to read, it is a classic game. */
  get openGame() {
    const saved = this.saves.entry(this.settings.read().puzzle).value;
    return saved ?? new Game(Puzzle.classic(this.boards));
  }

  /**
   * Where a puzzle's game is saved.
   * @param {Puzzle} puzzle
   */
  savesOf(puzzle) {
    return puzzle.isSecondChance ? this.secondChances.saves : this.saves;
  }

  /**
   * Records the result of a game that the player has just ended, and returns the game to save.
   * @param {Game} ended
   */
  noteResult(ended) {
    const { puzzle: { origin }, goal } = ended;
    this.noteRecord(ended);
    // A shared or a restored game may be another player's work.
    if (ended.puzzle === origin) this.setResults.note(origin.key, resultOf(ended));
    if (origin.id !== CLASSIC) return ended;
    const endedAt = ended.endedAt ?? this.classicResults.nextTime();
    const { pegs = goal.pegs, unaidedPegs } = bestOf(resultOf(ended), goal);
    this.classicResults.note([{ endedAt, pegs, unaidedPegs }]);
    return ended.withTimes({ endedAt });
  }

  /**
   * Merges an ended game into its puzzle's record. A shared or a restored game that is won also
   * gets a record of its own.
   * @param {Game} game
   */
  noteRecord(game) {
    const { puzzle: { id, origin }, isWon } = game;
    const result = { ...resultOf(game), day: isWon ? today() : undefined };
    for (const each of new Set([origin.id, isWon ? id : origin.id])) {
      this.records.note(each, result);
    }
  }

  /**
   * Counts the puzzles that these records belong to. A shared or a restored game has a record of
   * its own as well as its puzzle's, and the two count once.
   * @param {string[]} recordIds
   */
  countPuzzles(recordIds) {
    return new Set(recordIds.map((id) => Puzzle.originIdOf(this.boards, id))).size;
  }

  /**
   * Whether a game of this puzzle is stored, is in memory only, or is kept out by a later release.
   * It is "incomplete" if the game is stored, but something else has found no room, such as its set.
   * @param {Puzzle} puzzle
   * @returns {"saved" | "unsaved" | "incomplete" | "outdated"}
   */
  saveStatus(puzzle) {
    if (this.settings.entry.saveStatus === "outdated") return "outdated";
    const { saveStatus } = this.savesOf(puzzle).entry(puzzle);
    return saveStatus === "saved" && this.storage.refused.length ? "incomplete" : saveStatus;
  }
}
