// The marks for those who study a position: the holes that the last peg can end on, for the goal tool,
// and the verdict on every legal jump.

import { Game } from "../core/game.js";
import { judge } from "../core/outlook.js";
import { Puzzle } from "../core/puzzle.js";
import { ask } from "../client/ask.js";
import { consult, outlookCacheOf } from "../client/coach-client.js";
import { LatestRequest } from "../client/server-client.js";
import { announce } from "../ui/announcer.js";
import { noteAnswer } from "../ui/help-given.js";
import { listed, sentences, t } from "../ui/i18n.js";
import { outlookMessage } from "../ui/outlook-texts.js";
import { onRequestError } from "../ui/request-errors.js";

/** @import { Verdict } from "../core/outlook.js" */
/** @import { SolverState } from "./state.js" */

/** The coach is asked once the player has stopped changing the position for this long. */
const PAUSE_MS = 200;

const unsureText = () => t("“?” means that the coach is not sure.");

const latest = new LatestRequest();
let askedAbout = "";

/**
 * Names the marks that the screen wants. It is empty if it wants none.
 * @param {SolverState} state
 */
export function subjectOf({ screen, isJudging, draft: { start, goal, puzzle } }) {
  if (!start.legal.length) return "";
  if (screen === "goal") return `finishes ${start.key}`;
  return screen === "pegs" && isJudging && goal.jumpsFrom(start) > 0
    ? `verdicts ${puzzle.key}`
    : "";
}

/** @param {SolverState} state */
export function askForMarks(state) {
  const subject = subjectOf(state);
  if (subject === askedAbout) return;
  askedAbout = subject;
  const signal = latest.renew();
  const askForThem = state.screen === "goal" ? finishes : verdicts;
  /** @param {{text: string, spoken?: string, marks: import("../board/marks.js").Marks}} found */
  function show(found) {
    state.update({ study: { subject, ...found } });
    announce(found.spoken ?? found.text);
  }
  const showError = onRequestError((text) => show({ text, marks: {} }));
  const askNow = () => signal.aborted || askForThem(state, signal).then(show, showError);
  if (subject) setTimeout(askNow, PAUSE_MS);
}

/**
 * @param {SolverState} state
 * @param {AbortSignal} signal
 */
async function finishes({ draft: { start }, store }, signal) {
  /** @type {{finishes: {hole: string, winnable: boolean | null}[]}} */
  const reply = await ask("finishes", { body: start.game(), signal });
  noteAnswer(store, Puzzle.at(start));
  const open = reply.finishes.filter(({ winnable }) => winnable !== false);
  const badges = Object.fromEntries(open.map(({ hole, winnable }) => [hole, winnable ? "✓" : "?"]));
  const proved = open.filter(({ winnable }) => winnable).map(({ hole }) => hole);
  const text = sentences(
    !open.length && t("No game from here ends with one peg."),
    proved.length > 0 && t("The last peg can end on any ✓."),
    open.length > proved.length && unsureText(),
  );
  return { text, spoken: sentences(text, listed(proved)), marks: { badges } };
}

/**
 * @param {SolverState} state
 * @param {AbortSignal} signal
 */
async function verdicts({ draft: { puzzle, start, goal }, store }, signal) {
  const game = new Game(puzzle);
  const advice = await consult("analysis", game, signal);
  // The verdicts tell the player which jump to play, so they count as if a jump had been shown.
  noteAnswer(store, puzzle, start.legal.slice(0, 1));
  const isWinnable = goal.isInReach(advice);
  // A goal that is out of reach leaves nothing for a jump to keep.
  const isHopeless = goal.exactly && isWinnable === false;
  /** @type {(jump: string) => Verdict} */
  const verdictOn = (jump) =>
    isHopeless ? "worsens" : judge(advice, outlookCacheOf(game).outlook(start.after(jump)));
  const judged = Object.fromEntries(start.legal.map((jump) => [jump, verdictOn(jump)]));
  const text = isWinnable
    ? sentences(
      t("✓ keeps the win, and ✕ loses it."),
      Object.values(judged).includes("unsure") && unsureText(),
    )
    : sentences(outlookMessage(game, advice).text, !goal.exactly && t("✓ keeps that result."));
  return { text, marks: { judged } };
}
