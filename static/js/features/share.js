// Games in and out: links, and text to copy or paste.

import { readLink, writeLink } from "../core/link.js";
import { ask, Latest, Refusal, ROOT } from "../engine/server.js";
import { closeDialog, dialog, showDialog } from "../ui/dialogs.js";
import { find, findA } from "../ui/dom.js";
import { boards, startFrom } from "../ui/parts.js";
import { state } from "../ui/state.js";
import { explainTo } from "../ui/voice.js";
import { t } from "../ui/words.js";
import { identify, receive } from "./shared.js";

/** @import { Position } from "../core/position.js" */

const JUMPS_PER_LINE = 8;

const status = find("#share-status");
const pasted = findA("#pasted", HTMLTextAreaElement);
const reading = new Latest();

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement | HTMLTextAreaElement} */ (find(`#${id}`));

export async function openAddress() {
  if (!location.hash) return; // another call has taken it
  try {
    const { start, jumps } = gameOfLink(location.hash.slice(1));
    receive(await identify(start), jumps);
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
  const { start, playedJumps } = state.game;
  field("puzzle-link").value = `${ROOT}#${writeLink(start, [])}`;
  field("game-link").value = `${ROOT}#${writeLink(start, playedJumps)}`;
  field("game-text").value = writeText(start, playedJumps);
  status.textContent = "";
  showDialog("share");
}

async function openPasted() {
  const signal = reading.renew();
  const { start, jumps } = await readPasted(pasted.value, state.game.start, signal);
  const puzzle = await identify(start);
  signal.throwIfAborted();
  closeDialog();
  pasted.value = "";
  receive(puzzle, jumps);
}

/** @param {Position} start @param {string[]} jumps */
function writeText({ board, empty, pegs }, jumps) {
  const holes = empty.length && empty.length < pegs.size
    ? `Empty: ${empty.join(" ")}`
    : `Pegs: ${board.holes.filter((hole) => pegs.has(hole)).join(" ")}`;
  const lines = [`Board: ${board.id}`, holes];
  for (let n = 0; n < jumps.length; n += JUMPS_PER_LINE) {
    lines.push(jumps.slice(n, n + JUMPS_PER_LINE).join(" "));
  }
  return lines.join("\n");
}

/** @param {string} text @param {Position} current @param {AbortSignal} signal */
async function readPasted(text, current, signal) {
  const link = /#(\d+\.[a-z]\w*\.[^]*)/i.exec(text);
  if (link) return gameOfLink(link[1]);

  // The text is most likely about the puzzle on the board, then about its board, then any.
  const { board, start } = current.game();
  const contexts = [
    ...(start ? [{ board, start }] : []),
    ...(board === "english" ? [] : [{ board }]),
    {},
  ];
  const tries = await Promise.allSettled(
    contexts.map((context) => ask("import", { body: { text, ...context }, signal })),
  );
  signal.throwIfAborted();
  const states = tries.flatMap((tried) => tried.status === "fulfilled" ? [tried.value] : []);
  // A solution that wins on one board may well be legal, and pointless, on a larger one.
  const read = states.find(({ status }) => status === "won") ?? states[0];
  if (read) return { start: startFrom(read.game), jumps: read.game.jumps };

  const refusals = tries.flatMap((tried) => tried.status === "rejected" ? [tried.reason] : []);
  throw refusals.find(({ index }) => index === undefined) ??
    refusals.toSorted((a, b) => b.index - a.index)[0];
}

for (const copier of document.querySelectorAll("[data-copy]")) {
  copier.addEventListener("click", async () => {
    const source = field(copier.getAttribute("data-copy") ?? "");
    status.textContent = "";
    try {
      await navigator.clipboard.writeText(source.value);
      status.textContent = t("copied");
    } catch {
      // There is no clipboard over plain HTTP, or without permission.
      source.focus();
      source.select();
      status.textContent = t("copyByHand");
    }
  });
}

find("#paste").addEventListener("submit", (event) => {
  event.preventDefault();
  openPasted().catch(explainTo((why) => status.textContent = why));
});
dialog("share").addEventListener("close", () => reading.renew());
