// The views of a game that has not ended.

import { today } from "../../core/dates.js";
import { CLASSIC } from "../../core/puzzle.js";
import { outlooksOf, perfectScore } from "../../client/coach-client.js";
import { arranged } from "../../ui/buttons.js";
import { sentences, t, tn } from "../../ui/i18n.js";
import { packageText } from "../../ui/package-names.js";
import { slipMarks, slipText } from "../../learn/slip-messages.js";
import { aimText, hopelessText, isForOnePeg, unplayableText } from "../../library/aim.js";
import { offerMessage } from "../offers.js";
import {
  bestText,
  gameMenu,
  isNewToSlants,
  isOlderDaily,
  jumpList,
  packageMarks,
  weekOf,
} from "./common.js";
import { packageAgainText } from "./review.js";

/** @import { Game } from "../../core/game.js" */
/** @import { Message } from "../../ui/message.js" */
/** @import { GameState } from "../state.js" */

/**
 * @param {GameState} state
 * @returns {import("../screens.js").GameView}
 */
export function playingView(state) {
  const { game, plan, hint, mistake, slip, rewind } = state;
  const [unplayable, { date }] = [unplayableText(game), game.puzzle];
  return {
    headline: { ...pegCountOf(game), standing: standingText(state), hasClock: true },
    message: ownMessage(state),
    outcome: unplayable ? { text: unplayable } : null,
    marks: {
      ...packageMarks(plan, game),
      hint,
      mistake,
      returned: rewind ? returnedHoles(rewind) : [],
      ...slip && slipMarks(slip),
    },
    // The week greets a player, and leaves its room to the coach once they have begun.
    progress: date && !game.played && !state.answer ? weekOf(state, date) : undefined,
    // A player who has gone back from the end keeps the list, so that they can go on choosing there.
    list: game.seek(Infinity).hasEnded ? jumpList(game) : [],
    buttons: arranged({
      row: {
        undo: { disabled: !game.canUndo },
        redo: { disabled: !game.canRedo },
        hint: { disabled: game.isOver, accent: true },
        more: {},
      },
      chips: chipsOf(state),
      menu: gameMenu(state),
    }),
  };
}

/**
 * A second chance while its pegs are being put back. Only the board and its count differ from the
 * game that is about to begin.
 * @param {GameState} state
 * @returns {import("../screens.js").GameView}
 */
export function rewindingView(state) {
  const game = /** @type {Game} */ (state.rewind);
  const view = playingView(state);
  const message = { text: t("The pegs jump backwards, to a position that can be won.") };
  return {
    ...view,
    game,
    isLocked: true,
    status: "blocked",
    headline: { ...view.headline, ...pegCountOf(game) },
    message,
    outcome: message,
    marks: { returned: returnedHoles(game), taken: 0 },
  };
}

/** @param {Game} game */
const pegCountOf = ({ position: { pegs } }) => ({
  large: String(pegs.size),
  small: tn("peg", "pegs", { n: pegs.size }),
});

/**
 * The two holes that the latest backward jump has filled.
 * @param {Game} rewind
 */
const returnedHoles = ({ position, history, played }) =>
  [...position.pegs].filter((hole) => !history[played + 1].has(hole));

/**
 * What the player is up against: a target, par, or their own best.
 * @param {GameState} state
 */
function standingText(state) {
  const { game, record } = state;
  const [target, par] = [game.target ?? perfectScore(game), parOnShow(state)];
  if (target && !game.goal.exactly) return t("Target: {n}", { n: target });
  if (!par) return bestText(record, game.goal);
  return tn("{n} move, par {par}", "{n} moves, par {par}", { n: game.moves.length, par });
}

/**
 * Par is kept back until it is the next star to earn. Before that it would only be in the way.
 * @param {GameState} state
 */
const parOnShow = (state) =>
  state.record.unaided ? state.library.parOf(state.game.puzzle) : undefined;

/**
 * @param {GameState} state
 * @returns {import("../../ui/buttons.js").Buttons}
 */
function chipsOf(state) {
  const { game, lostGame, set, hasJumped, isNewcomer, offer } = state;
  const place = set?.placeOf(game.puzzle);
  const isInvited = isNewcomer && game.puzzle.id === CLASSIC && !game.canRestart && !game.replaced;
  // Restarting a game that had ended is seldom an accident. So while Undo can bring that game
  // back, there is no second button for it.
  const canBringBack = game.canBringBack && !(game.canUndo && game.bringBack().hasEnded);
  const mistakes = mistakeButtons(state);
  const hasOtherWay = Boolean(
    lostGame || offer || canBringBack || Object.values(mistakes).some(Boolean),
  );
  const isTodayElsewhere = game.puzzle.origin.date !== today();
  const isAtRest = !hasOtherWay && !place && (!hasJumped || !game.played);
  return {
    "easy-start": isInvited && {},
    ...mistakes, // before Restart, because on a small phone the last chip may be out of view
    "restart": !isInvited && { label: t("Restart") },
    "bring-back": canBringBack && {},
    "my-game": lostGame && {},
    "show-set": place && !hasOtherWay ? { label: place } : null,
    "today": (isOlderDaily(state) || isAtRest && isTodayElsewhere && !state.isTodaySolved) && {},
  };
}

/**
 * Once the coach has said that the game is lost, this offers the way back to the mistake, and the
 * reason. Before that, either button would give the loss away.
 * @param {GameState} state
 * @returns {import("../../ui/buttons.js").Buttons}
 */
function mistakeButtons({ game, mistake, isJudged, coached }) {
  const { goal, position, start, played, target = 0 } = game;
  const outlooks = isJudged || coached ? outlooksOf(game).slice(0, played + 1) : [];
  const [first, here] = [outlooks[0], outlooks[played]];
  const isLostStart = !goal.exactly && position.isLostStart;
  // While an ending can still reach its target, older mistakes are beside the point.
  if (mistake || !here || here.best <= target) {
    return { why: Boolean(mistake || isLostStart) && {} };
  }

  const boundAtStart = first?.at_least ?? goal.pegs + Number(!goal.exactly && start.isLostStart);
  const hasMistake = here.at_least > boundAtStart;
  const verdicts = outlooks.map((outlook) => outlook && goal.isInReach(outlook));
  const isInDoubt = verdicts.findLast((verdict) => verdict !== false) === null &&
    verdicts[0] !== null;
  return {
    "back-to-mistake": hasMistake && { label: t("Back to my mistake") },
    "back-to-win": !hasMistake && isInDoubt && {},
    "why": verdicts[played] === false && {},
  };
}

/**
 * @param {GameState} state
 * @returns {Message}
 */
function ownMessage(state) {
  const { game: { position }, plan, slip, comment, offer } = state;
  if (slip) {
    const text = packageAgainText(slip);
    return { text: slipText(slip), link: text ? { text, action: "package-again" } : undefined };
  }
  if (offer) return offerMessage(offer);
  const task = packageText(plan?.packageAt(position), position);
  if (task || comment) return { ...comment, text: sentences(task, comment?.text) };
  return { text: sentences(state.preface, instruction(state)) };
}

/** @param {GameState} state */
function instruction(state) {
  const { game, lostGame } = state;
  const { goal, target, puzzle, start, played } = game;
  if (lostGame && !played) {
    const n = start.pegs.size - lostGame.position.pegs.size;
    return sentences(
      tn(
        "The coach put back {n} peg, by jumping backwards.",
        "The coach put back {n} pegs, by jumping backwards.",
        { n },
      ),
      t("From here you can win."),
    );
  }
  if (target && !goal.exactly) {
    return tn("Try to leave just {n} peg.", "Try to leave just {n} pegs.", { n: target });
  }
  const [aim, hopeless] = [aimText(state, game), unplayableText(game) || hopelessText(game)];
  if (hopeless) return hopeless;
  if (parOnShow(state)) return sentences(aim, t("One peg’s jumps in a row are one move."));
  if (isNewToSlants(state)) {
    return sentences(t("Here, pegs jump along the lines: sideways, and on a slant."), aim);
  }
  if (start.board.lattice === "diagonal") {
    return sentences(t("On this board, pegs may also jump diagonally."), aim);
  }
  if (lostGame || goal.exactly && aim) return aim;
  if (!isForOnePeg(state, game)) {
    return sentences(t("Jump a peg over another into an empty hole."), aim);
  }
  return puzzle.id === CLASSIC
    ? t("Jump a peg over another into an empty hole. Leave just one, ideally in the centre.")
    : t("Jump a peg over another into an empty hole. Leave just one.");
}
