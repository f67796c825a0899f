// Everything that is stored about a player: saves, settings, records, classic results and the course.

import { today } from "../core/dates.js";
import { CLASSIC, Puzzle } from "../core/puzzle.js";
import { bestOf, newsOf, resultOf } from "../core/result.js";
import { Answers } from "./answers.js";
import { ClassicResults } from "./classic-results.js";
import { Course } from "./course-progress.js";
import { Records } from "./records.js";
import { Saves } from "./saves.js";
import { SETS } from "./sets.js";
import { Settings } from "./settings.js";

/** @import { Game } from "../core/game.js" */
/** @import { News } from "../core/result.js" */

/** The course is offered once the player has played this many classic games, and won none alone. */
const LOSSES_BEFORE_COURSE = 3;
/** A backup is suggested after this many solved puzzles or classic games, or with any set. */
const [SOLVED_BEFORE_BACKUP, GAMES_BEFORE_BACKUP] = [5, 10];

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
    this.answers = new Answers(storage);
  }

  /**
   * Records the result of a game that the player has just ended. Returns the game to save, and
   * what to tell the player.
   * @param {Game} ended
   * @param {number} [perfectScore] the best that its start allows, if that is not a win
   * @returns {{game: Game, news: News}}
   */
  noteEnd(ended, perfectScore) {
    const { puzzle: { origin }, goal, start, isWon } = ended;
    const news = newsOf(ended, this.records.read(origin.id), perfectScore);
    this.noteRecord(ended);
    if (isWon && start.board.lattice === "triangular") this.settings.tellOnce("slants");
    let game = ended;
    if (origin.id === CLASSIC) {
      const endedAt = ended.endedAt ?? this.classicResults.nextTime();
      const { pegs = goal.pegs, unaidedPegs } = bestOf(resultOf(ended), goal);
      this.classicResults.note([{ endedAt, pegs, unaidedPegs }]);
      game = ended.withTimes({ endedAt });
    }
    return { game, news: { ...news, offer: this.#offerAfter(game, news) } };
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
   * Each thing is offered only once, and never two at a time or during a big celebration.
   * @param {Game} game
   * @param {News} news
   * @returns {News["offer"]}
   */
  #offerAfter({ puzzle, isWon, target }, { celebration }) {
    if (celebration === "big" || target) return undefined;
    const [{ warned, sound }, { records }] = [this.settings.read(), this];
    const games = this.classicResults.games.length;
    const needsCourse = puzzle.origin.id === CLASSIC && games >= LOSSES_BEFORE_COURSE &&
      !records.read(CLASSIC).unaided && !isWon && !this.course.done.length;
    if (needsCourse && this.settings.tellOnce("course")) return "course";
    const solved = () => this.countPuzzles(records.ids().filter((id) => records.read(id).solved));
    const hasMuchToLose = () =>
      games >= GAMES_BEFORE_BACKUP || isWon && solved() >= SOLVED_BEFORE_BACKUP ||
      this.storage.keys(SETS).length > 0;
    if (!warned && hasMuchToLose()) {
      this.settings.choose({ warned: true });
      return "backup";
    }
    return isWon && !sound && this.settings.tellOnce("sound") ? "sound" : undefined;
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
   * Whether to invite the player to the course. Only a newcomer is invited, and only once. If the
   * invitation cannot be noted in storage it is not shown, because it would come back at each
   * visit.
   */
  inviteOnce() {
    if (this.settings.read().invited || this.course.entry.text) return false;
    if (this.records.ids().length) return false;
    this.settings.choose({ invited: true });
    return this.settings.entry.saveStatus === "saved";
  }

  /**
   * Whether a game of this puzzle is stored, is in memory only, or is kept out by a later release.
   * It is "incomplete" if the game is stored, but something else has found no room, such as its set.
   * @param {Puzzle} puzzle
   * @returns {"saved" | "unsaved" | "incomplete" | "outdated"}
   */
  saveStatus(puzzle) {
    if (this.settings.entry.saveStatus === "outdated") return "outdated";
    const { saveStatus } = this.saves.entry(puzzle);
    return saveStatus === "saved" && this.storage.hasRefused ? "incomplete" : saveStatus;
  }
}
