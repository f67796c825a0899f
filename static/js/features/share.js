// Games in and out: links, and text to copy or paste.

import { ask, explainTo, Latest } from "../engine/server.js";
import { dialog, find, findA, root, t } from "../ui/dom.js";
import { readLink, writeLink } from "../core/link.js";
import { openShared, startFrom } from "../core/puzzle.js";

/** @import { Game } from "../core/game.js" */
/** @import { Position } from "../core/position.js" */
/** @import { Saves } from "../store/saves.js" */

const JUMPS_PER_LINE = 8;

const status = find("#share-status");
const pasted = findA("#pasted", HTMLTextAreaElement);
const reading = new Latest();

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement | HTMLTextAreaElement} */ (find(`#${id}`));

/** @param {Game} game @param {Saves} saves */
export function openAddress(game, saves) {
  const fragment = location.hash.slice(1);
  try {
    openShared(game, saves, readLink(fragment));
  } finally {
    // A reload then goes on from the save. Without one, the link is all that there is.
    if (!game.puzzle || game.isSaved) {
      history.replaceState(null, "", location.pathname + location.search);
    }
  }
}

/** Take a game that is not saved along to another page. @param {string} address @param {Game} game */
export function carryTo(address, game) {
  location.assign(`${address}#${writeLink(game.start, game.upTo().jumps)}`);
}

/** @param {Game} game @param {Saves} saves */
export function share(game, saves) {
  const { jumps } = game.upTo();
  const address = `${location.origin}${root}/#`;
  field("puzzle-link").value = address + writeLink(game.start, []);
  field("game-link").value = address + writeLink(game.start, jumps);
  field("game-text").value = writeText(game.start, jumps);
  status.textContent = "";
  find("#paste").onsubmit = (event) => {
    event.preventDefault();
    readPasted(pasted.value, game.start).then((shared) => {
      dialog("share").close();
      pasted.value = "";
      openShared(game, saves, shared);
    }).catch(explainTo((why) => status.textContent = why));
  };
  dialog("share").showModal();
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

/** @param {string} text @param {Position} current */
async function readPasted(text, current) {
  const link = /#(\d+\.[a-z]+\.[^]*)/i.exec(text);
  if (link) return readLink(link[1]);

  // The text is most likely about the puzzle on the board, then about its board, then any.
  const signal = reading.renew();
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
  const state = states.find(({ status }) => status === "won") ?? states[0];
  if (state) return { start: startFrom(state.game), jumps: state.game.jumps };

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

dialog("share").addEventListener("close", () => reading.renew());
