// Games in and out: links, and text to copy or paste.

import { weekdayOf } from "../core/days.js";
import { readLink, writeLink } from "../core/link.js";
import { Puzzle } from "../core/puzzle.js";
import { isOnTime } from "../core/record.js";
import { ask } from "../engine/ask.js";
import { Latest, Refusal, ROOT } from "../engine/server.js";
import { closeDialog, dialog, showDialog } from "../ui/dialogs.js";
import { find, findA } from "../ui/dom.js";
import { boards } from "../ui/parts.js";
import { state } from "../ui/state.js";
import { explainTo } from "../ui/voice.js";
import { dayInWords, sentences, t } from "../ui/words.js";
import { copy } from "./copy.js";
import { identify, receive } from "./shared.js";

/** @import { Game } from "../core/game.js" */

const MOVES_PER_LINE = 6;

const status = find("#share-status");
const pasted = findA("#pasted", HTMLTextAreaElement);
const reading = new Latest();

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement | HTMLTextAreaElement} */ (find(`#${id}`));

export async function openAddress() {
  if (!location.hash) return; // another call has taken it
  try {
    const shared = gameOfLink(location.hash.slice(1));
    receive(await identify(shared), shared.jumps);
  } finally {
    // A reload then goes on from the save. Without one, the link is all that there is.
    if (state.keeping === "saved") {
      history.replaceState(null, "", location.pathname + location.search);
    }
  }
}

/** @param {string} link */
function gameOfLink(link) {
  const read = readLink(boards, link);
  if (typeof read !== "string") return read;
  throw new Refusal({ message: read === "newer" ? t("linkNewer") : t("linkDamaged") });
}

export function shareGame() {
  const { puzzle, playedJumps } = state.game;
  field("puzzle-link").value = `${ROOT}#${writeLink(puzzle, [])}`;
  field("game-link").value = `${ROOT}#${writeLink(puzzle, playedJumps)}`;
  field("game-text").value = writeText(state.game);
  status.textContent = "";
  showDialog("share");
}

/** A daily puzzle's result, with a link to its start: neither tells a jump. */
export function shareResult() {
  const { game: { puzzle }, record, store } = state;
  const day = puzzle.origin.name;
  const [date, n] = [dayInWords(day, { dateStyle: "medium" }), record.moves];
  const days = day === state.today && isOnTime(day, record) ? store.records.streak() : 0;
  const line = sentences(
    t("resultOf", { date, n: weekdayOf(day) }),
    record.unaided ? t("solvedUnaided") : t("solvedIt"),
    n !== undefined && t("myBest", { n }),
    days > 1 && t("streak", { n: days }),
  );
  field("result-text").value = `${line}\n${ROOT}#${writeLink(puzzle, [])}`;
  find("#result-status").textContent = "";
  showDialog("daily-result");
}

async function openPasted() {
  const signal = reading.renew();
  const shared = await readPasted(pasted.value, state.game, signal);
  const puzzle = await identify(shared);
  signal.throwIfAborted();
  closeDialog();
  pasted.value = "";
  receive(puzzle, shared.jumps);
}

/** @param {Game} game */
function writeText({ start: { board, empty, pegs }, goal, moves }) {
  const holes = empty.length && empty.length < pegs.size
    ? `Empty: ${empty.join(" ")}`
    : `Pegs: ${board.holes.filter((hole) => pegs.has(hole)).join(" ")}`;
  const lines = [`Board: ${board.id}`, holes];
  if (goal.exactly) lines.push(`Goal: ${goal.holes.join(" ")}`);
  for (let n = 0; n < moves.length; n += MOVES_PER_LINE) {
    lines.push(moves.slice(n, n + MOVES_PER_LINE).join(" "));
  }
  return lines.join("\n");
}

/** @param {string} text @param {Game} current @param {AbortSignal} signal */
async function readPasted(text, current, signal) {
  const link = /#(\d+\.[a-z]\w*\.[^]*)/i.exec(text);
  if (link) return gameOfLink(link[1]);

  // The text is most likely about the puzzle on the board, then about its board, then any.
  const { board, start, goal } = current.upTo();
  const contexts = [
    ...(start || goal ? [{ board, start: start ?? [...current.start.pegs], goal }] : []),
    ...(board === "english" ? [] : [{ board }]),
    {},
  ];
  const tries = await Promise.allSettled(
    contexts.map((context) => ask("import", { body: { text, ...context }, signal })),
  );
  signal.throwIfAborted();
  const states = tries.flatMap((tried) => tried.status === "fulfilled" ? [tried.value] : []);
  // A solution that wins on one board may well be legal, and pointless, on a larger one.
  // But from the same start, a win without the goal is no better a reading than a miss with it.
  const rivals = states.filter(({ game }, n) =>
    !n || game.board !== states[0].game.board || `${game.start}` !== `${states[0].game.start}`
  );
  const read = rivals.find(({ status }) => status === "won") ?? states[0];
  const puzzle = read && Puzzle.of(boards, read.game);
  if (puzzle) return { start: puzzle.start, goal: puzzle.goal, jumps: read.game.jumps };

  const refusals = tries.flatMap((tried) => tried.status === "rejected" ? [tried.reason] : []);
  throw refusals.find(({ index }) => index === undefined) ??
    refusals.toSorted((a, b) => b.index - a.index)[0];
}

for (const copier of document.querySelectorAll("[data-copy]")) {
  const its = /** @type {HTMLElement} */ (copier.closest("dialog")?.querySelector(".status"));
  copier.addEventListener("click", () => copy(field(copier.getAttribute("data-copy") ?? ""), its));
}

find("#paste").addEventListener("submit", (event) => {
  event.preventDefault();
  openPasted().catch(explainTo((why) => status.textContent = why));
});
dialog("share").addEventListener("close", () => reading.renew());
