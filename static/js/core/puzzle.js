// A puzzle is a start and a goal, with the id under which its game is saved. docs/formats.md lists
// the ids. This is the only module that makes an id or takes one apart.

import { isDay } from "./dates.js";
import { Goal, ONE_PEG } from "./goal.js";
import { jumpsOfLink, readLink, writeLink } from "./link.js";
import { Position, startOf } from "./position.js";

/** @import { Board, Boards } from "./board.js" */

export const CLASSIC = "classic";

/**
 * An id may have a "restored" prefix and then a "shared" one. The page never nests them any deeper.
 */
const VALID_ID = /^(restored:\d+:)?(shared:[^:]+:\d+(:|$))?(?!restored(:|$)|shared(:|$))/;

export class Puzzle {
  /**
   * @param {string} id
   * @param {Position} start
   */
  constructor(id, start, goal = ONE_PEG) {
    this.id = id;
    this.start = start;
    this.goal = goal;
    const [kind, name = ""] = id.split(":");
    this.kind = kind;
    /** Names the puzzle among those of its kind, such as "cross" or "2027-01-31". */
    this.name = name;
  }

  /**
   * The puzzle with this start and goal, for when it is not known to be a figure or a daily puzzle.
   * @param {Position} start
   */
  static at(start, goal = ONE_PEG) {
    const { board, empty } = start;
    if (board.id === "english" && !start.game().start && !goal.exactly) {
      return new Puzzle(CLASSIC, start);
    }
    const id = empty.length === 1
      ? ["start", board.id, empty[0]]
      : ["custom", board.id, start.code];
    return new Puzzle([...id, goal.code].filter(Boolean).join(":"), start, goal);
  }

  /**
   * The puzzle of a game that was read from storage or from a reply, or null if it has no valid
   * one.
   * @param {Boards} boards
   * @param {{board?: unknown, start?: unknown, goal?: unknown} | null | undefined} game
   */
  static of(boards, game) {
    const start = startOf(boards, game);
    if (!start || (game?.goal ?? null) === null) return start && Puzzle.at(start);
    const exactly = startOf(boards, { board: game?.board, start: game?.goal });
    return exactly && Puzzle.at(start, new Goal(exactly));
  }

  /** A text that identifies the start and the goal, whatever the puzzle's id. */
  get key() {
    return `${this.start.key}:${this.goal.code}`;
  }

  /**
   * The id that `at` gives the puzzle with this key, unless that starts on a full board. It is much
   * quicker to find than the puzzle itself.
   * @param {Board} board
   * @param {string} key
   */
  static customIdOf(board, key) {
    const pegs = BigInt(`0x${key.split(":")[1]}`).toString(2).replaceAll("0", "").length;
    return pegs < board.holes.length - 1 ? `custom:${key.replace(/:$/, "")}` : undefined;
  }

  /** @param {Boards} boards */
  static classic(boards) {
    return /** @type {Puzzle} */ (Puzzle.of(boards, { board: "english" }));
  }

  /**
   * @param {string} name
   * @param {Position} start
   */
  static figure(name, start) {
    return new Puzzle(`figure:${name}`, start);
  }

  /**
   * @param {string} date
   * @param {Position} start
   */
  static daily(date, start) {
    return new Puzzle(Puzzle.idOfDaily(date), start);
  }

  /** @param {string} date */
  static idOfDaily(date) {
    return `daily:${date}`;
  }

  /**
   * Whether an id from storage is safe to take apart. One that was nested thousands of times would
   * overflow the stack.
   * @param {string} id
   */
  static isValidId(id) {
    return VALID_ID.test(id);
  }

  /**
   * Like `origin`, when only the id is at hand. An id that cannot be understood is its own origin.
   * @param {Boards} boards
   * @param {string} id
   */
  static originIdOf(boards, id) {
    const unrestored = id.replace(/^restored:\d+:/, "");
    const [kind, link = "", _copy, ...origin] = unrestored.split(":");
    if (kind !== "shared") return unrestored;
    if (origin.length) return origin.join(":");
    const shared = readLink(boards, link);
    return typeof shared === "string" ? id : Puzzle.at(shared.start, shared.goal).id;
  }

  /**
   * The puzzle that has an id of the kind "start". It is null for any other id.
   * @param {Boards} boards
   * @param {string} id
   */
  static startWithId(boards, id) {
    const [, name, empty, code] = /^start:(\w+):(\w+)(?::([0-9a-f]+))?$/.exec(id) ?? [];
    const board = boards.get(name);
    if (!board) return null;
    const goal = code ? new Goal(Position.fromCode(board, code)) : ONE_PEG;
    return Puzzle.at(Position.without(board, empty), goal);
  }

  /** @param {string} id */
  static kindOf(id) {
    return id.split(":", 1)[0];
  }

  /** The date of a daily puzzle, or null for any other kind. */
  get date() {
    return this.kind === "daily" && isDay(this.name) ? this.name : null;
  }

  /**
   * The puzzle of a lesson's step.
   * @param {string} name
   * @param {Position} start
   * @param {Goal} goal
   */
  static step(name, start, goal) {
    return new Puzzle(`step:${name}`, start, goal);
  }

  /**
   * The puzzle of a second chance. It is named after the lost position that it was made from.
   * @param {{position: Position, goal: Goal}} lost
   * @param {Position} start
   */
  static secondChance(lost, start) {
    return new Puzzle(Puzzle.idOfSecondChance(lost), start, lost.goal);
  }

  /** @param {{position: Position, goal: Goal}} lost */
  static idOfSecondChance({ position, goal }) {
    return ["chance", position.key, goal.code].filter(Boolean).join(":");
  }

  get isSecondChance() {
    return this.kind === "chance";
  }

  /**
   * The jumps that came with a shared game. Other puzzles have none.
   * @returns {string[]}
   */
  get sharedJumps() {
    if (this.kind === "restored") return this.restoredFrom.sharedJumps;
    return this.kind === "shared" ? jumpsOfLink(this.name) : [];
  }

  /**
   * The puzzle that a shared or a restored game belongs to. Any other puzzle is its own origin.
   * @returns {Puzzle}
   */
  get origin() {
    if (this.kind === "restored") return this.restoredFrom.origin;
    if (this.kind !== "shared") return this;
    const id = this.id.split(":").slice(3).join(":");
    return id ? new Puzzle(id, this.start, this.goal) : Puzzle.at(this.start, this.goal);
  }

  /**
   * Whether more than half of a win is still to be played after `count` jumps.
   * @param {number} count
   */
  leavesMostAfter(count) {
    return count < this.goal.jumpsFrom(this.start) / 2;
  }

  /**
   * This puzzle under another id, so that a game from a backup can be saved beside the player's
   * own.
   * @param {number} copy
   */
  restored(copy) {
    const { id } = this.kind === "restored" ? this.restoredFrom : this;
    return new Puzzle(`restored:${copy}:${id}`, this.start, this.goal);
  }

  /** For a restored puzzle, the one that it is saved beside. */
  get restoredFrom() {
    return new Puzzle(this.id.split(":").slice(2).join(":"), this.start, this.goal);
  }

  /**
   * This puzzle under another id, so that someone else's game can be saved beside the player's own.
   * @param {string[]} jumps
   * @param {number} copy
   */
  shared(jumps, copy) {
    const origin = this.id === Puzzle.at(this.start, this.goal).id ? [] : [this.id];
    const id = ["shared", writeLink(this, jumps), copy, ...origin].join(":");
    return new Puzzle(id, this.start, this.goal);
  }
}
