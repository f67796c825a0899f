// The state of the game's page. The page makes one, and hands it to whatever needs it.

import { today } from "../core/dates.js";
import { Game } from "../core/game.js";
import { Puzzle } from "../core/puzzle.js";
import { LatestRequest } from "../client/server-client.js";
import { prepareSound } from "../ui/feedback.js";
import { Play } from "../play/play.js";
import { acceptChange } from "./game-actions.js";
import { viewOf } from "./screens.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Verdict } from "../core/outlook.js" */
/** @import { Plan } from "../core/plan.js" */
/** @import { Message } from "../ui/message.js" */
/**
 * How the state reaches the player. A test gives it one that needs no browser.
 * @typedef {object} Output
 * @property {(state: GameState) => void} draw
 * @property {(text: string, topic?: string) => void} announce
 * @property {(state: GameState, change: import("./game-actions.js").GameChange) => void} afterChange
 */

/** What is on show only until the position changes. */
class PositionState {
  /** @type {import("./solution/playback.js").Watching | null} */
  watching = null;
  /** @type {import("./review/review.js").Review | null} */
  review = null;
  /**
   * A lost game's second chance, whose jumps lead to the lost position. It is null if there is
   * none, and undefined until that is known.
   * @type {Game | null | undefined}
   */
  chance = undefined;
  /** Why the request for the second chance has failed, if it has. A press then tries again. */
  searchFailure = "";
  /**
   * The second chance while its jumps are played backwards. It stands at the position on show.
   * @type {Game | undefined}
   */
  rewind = undefined;
  /** @type {Message | null} the answer to the player's question, or a notice */
  answer = null;
  /** @type {Message | null} the coach's running commentary */
  comment = null;
  /** What to say before a new game's instruction. */
  preface = "";
  /** @type {string | null} the jump that the coach recommends */
  hint = null;
  /** @type {Plan | null} the package that the player has asked about, until it is finished */
  plan = null;
  /** @type {string | null} the jump that is shown as a mistake */
  mistake = null;
  /** @type {import("../core/slip.js").Slip | null} the last jump, if it left that package */
  slip = null;
  /** Whether the coach has told the player how this position stands. */
  isJudged = false;
  /** @type {Record<string, Verdict | undefined>} the coach's verdict on each legal jump */
  verdicts = {};
  /** @type {import("../core/result.js").News} what is new about a game that has just ended */
  news = {};
  /** @type {import("./offers.js").Offer | null} */
  offer = null;
}

export class GameState extends PositionState {
  /** Nothing is drawn until a puzzle has been opened. */
  isOpen = false;
  /** @type {import("../core/record.js").PuzzleRecord} the record of the game's puzzle */
  record = { solved: false };
  /** @type {import("../ui/save-status.js").SaveStatus} */
  saveStatus = "saved";
  /** Whether the player is invited to an easy start. */
  isNewcomer = false;
  /** Whether the player has played a jump in this visit. */
  hasJumped = false;
  /** Whether a narrow screen lists the jumps. */
  isListAsked = false;
  /** @type {Game | null} while a second chance is played, the game that it comes from */
  lostGame = null;
  stopwatch = new Stopwatch();

  /** @type {import("../library/own-sets.js").OwnSet | null} the set that the player is going through */
  set = null;

  /** The request for what the player last asked the coach, and that for its commentary. */
  requests = { question: new LatestRequest(), commentary: new LatestRequest() };

  /**
   * @param {import("../library/context.js").Context} context
   * @param {Output} output
   */
  constructor({ store, library }, output) {
    super();
    this.store = store;
    this.library = library;
    this.output = output;
    this.announce = output.announce;
    this.settings = store.settings.read();
    /** Whether the Coach switch is on. */
    this.coached = this.settings.coach;
    // The classic game stands in until a puzzle is opened.
    this.play = new Play(new Game(Puzzle.classic(store.boards)), {
      change: (change) => acceptChange(this, change),
      redraw: () => this.update({}),
      announce: output.announce,
      sayOutcome: () => this.sayOutcome(),
      onPickUp: () => prepareSound(this.settings),
      verdictOn: (jump) => this.verdicts[jump],
    });
  }

  /** The game that is being played. */
  get game() {
    return this.play.game;
  }

  /** The game of the open puzzle, even while its second chance is being played. */
  get ownGame() {
    return this.lostGame ?? this.game;
  }

  get isTodaySolved() {
    return this.store.records.read(Puzzle.idOfDaily(today())).solved;
  }

  /**
   * Changes the state, and draws the page again.
   * @param {Partial<GameState>} changes
   */
  update(changes) {
    Object.assign(this, changes);
    if (this.isOpen) this.output.draw(this);
  }

  /**
   * Like `update`, but all else that belongs to the position is taken off the screen.
   * @param {Partial<GameState>} changes
   */
  showOnly(changes) {
    this.update({ ...new PositionState(), ...changes });
  }

  /**
   * Shows and announces an answer, which stays until the position changes.
   * @param {Message} answer
   * @param {Partial<GameState>} [changes] what to show with it, such as a hint
   */
  say(answer, changes) {
    this.play.remark = null;
    this.update({ answer, rewind: undefined, ...changes });
    this.announce(answer.spoken ?? answer.text);
  }

  /** Says how the game ended. This is the answer to any question about a game that is over. */
  sayOutcome() {
    const { outcome } = viewOf(this);
    if (outcome) this.say(outcome);
  }
}
