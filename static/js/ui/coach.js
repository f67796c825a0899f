// What the player can ask the coach. It says nothing until asked.

import { Game } from "../core/game.js";
import { isExact, mistakesIn } from "../core/outlook.js";
import { consult, outlooksOf, review } from "../engine/coach.js";
import { comment, prospectsNow, question } from "./commentary.js";
import { bringIntoView, button, find } from "./dom.js";
import { catchUp, seek } from "./play.js";
import { watch } from "./playback.js";
import { CLEAR, state, update } from "./state.js";
import { announce, explainTo, say, sayItIsOver } from "./voice.js";
import { inWords, sentences, t } from "./words.js";

/** @import { Outlook } from "../core/outlook.js" */

/** An answer quicker than this needs no "thinking". */
const PAUSE_MS = 250;

export function switchCoach() {
  const coached = !state.coached;
  state.store.settings.choose({ coach: coached });
  update({ ...CLEAR, held: state.held, carried: state.carried, coached });
  if (!coached) announce(t("coachOff"));
  comment();
}

export function hint() {
  if (state.game.isOver) return sayItIsOver();
  ask(async (game, signal) => {
    const advice = await consult("hint", game, signal);
    const [hint] = advice.line;
    const { text, tone } = prospectsNow(advice);
    const shown = { hint, mistake: null, outlooks: outlooksOf(game) };
    say({ text: sentences(t("hint", { jump: inWords(hint) }), text), tone }, shown);
    bringIntoView(button("back-to-mistake"));
  });
}

export function showSolution() {
  if (state.game.isOver) return sayItIsOver();
  ask(async (game, signal) => {
    const advice = await consult("solution", game, signal);
    const { best } = advice;
    const fewest = isExact(advice) ? t("solutionBest", { best }) : t("solutionFound", { best });
    // Toward an exact goal, a line that misses it shows nothing worth watching.
    if (game.goal.exactly && !game.goal.isInReach(advice)) {
      return say(prospectsNow(advice), { outlooks: outlooksOf(game), reviewing: true });
    }
    const jumps = [...game.playedJumps, ...advice.line];
    const solution = new Game(game.puzzle, { jumps, played: game.played });
    watch(solution, game.goal.isInReach(advice) ? t("solutionWins") : fewest);
  });
}

export function reviewGame() {
  ask(async (game, signal) => {
    const outlooks = await review(game, signal);
    const text = sentences(accountOf(game, outlooks), !outlooks.every(isExact) && t("hatched"));
    say({ text }, { outlooks, reviewing: true });
    bringIntoView(find("#timeline"));
  });
}

export function backToMistake() {
  ask(async (game, signal) => {
    const outlooks = await review(game, signal);
    const [n] = mistakesIn(outlooks);
    if (!n) return say({ text: accountOf(game, outlooks) }, { outlooks });
    const advice = await consult("hint", game.seek(n - 1), signal);
    if (catchUp()) return;
    const [mistake, hint] = [game.jumps[n - 1], advice.line[0]];
    const names = { n, jump: inWords(mistake), better: inWords(hint) };
    const unproved = game.goal.isInReach(outlooks[0]) !== false && t("lostEarlier");
    const text = game.goal.isInReach(advice)
      ? t("lostTheWin", names)
      : sentences(t("madeWorse", names), unproved);
    seek(n - 1, { hint, mistake, reviewing: true, answer: { text, tone: "bad" } });
    announce(text);
    bringIntoView(find("#board"));
  });
}

/** @param {Game} game @param {Outlook[]} outlooks */
function accountOf({ goal, jumps }, outlooks) {
  const mistakes = mistakesIn(outlooks)
    .map((n) => ({ n, jump: inWords(jumps[n - 1]), best: outlooks[n].best }));
  if (mistakes.length && goal.exactly) return t("goalLostAt", mistakes[0]);
  if (mistakes.length) return t("rises", { jumps: mistakes.map((it) => t("rise", it)).join(", ") });
  if (goal.exactly && goal.isInReach(outlooks[0]) === false) return t("goalNeverPossible");
  return outlooks.at(-1)?.best === outlooks[0].at_least ? t("noMistake") : t("noProof");
}

/** @param {(game: Game, signal: AbortSignal) => Promise<void>} getAnswer */
async function ask(getAnswer) {
  const signal = question.renew();
  const waiting = setTimeout(() => {
    if (!signal.aborted) say({ text: t("thinking"), tone: "waiting" });
  }, PAUSE_MS);
  await getAnswer(state.game, signal).catch(explainTo((text) => say({ text })));
  clearTimeout(waiting);
}
