// Lists the player's saved games. The player can delete one game or all the won games, and can undo
// that.

import { begunGames } from "../store/begun-games.js";
import { planMerge } from "../store/merge.js";
import { find } from "../ui/dom.js";
import { sentences, t, tn } from "../ui/i18n.js";
import { open, saveAgain } from "../game/game-actions.js";
import { classic } from "../game/resume.js";
import { savedCard, showPages } from "./cards.js";

/** @import { Puzzle } from "../core/puzzle.js" */
/** @import { GameState } from "../game/state.js" */

const PER_PAGE = 6;

const [list, status, undo] = [find("#games"), find("#games-status"), find("#undelete")];
/**
 * The entries that each deletion removed, the latest last.
 * @type {{entries: [string, string][], wasOpen?: Puzzle}[]}
 */
const deleted = [];

/**
 * The state of the page that has opened the dialog.
 * @type {GameState}
 */
let state;

function begunGameIds() {
  const { store: { saves }, library } = state;
  return begunGames(saves, saves.ids(), library);
}

/** @param {GameState} pageState */
export function showGames(pageState) {
  state = pageState;
  drawGames();
}

/** @param {string} [message] */
function drawGames(message = "") {
  const ids = begunGameIds();
  const at = Number(list.dataset.first ?? 0);
  showPages(list, ids, (id) => savedCard(state, id).map(withDelete), { size: PER_PAGE, at });
  find("#delete-won").hidden = !ids.length;
  undo.hidden = !deleted.length;
  status.textContent = message || (ids.length ? "" : t("No game is saved yet."));
}

/** @param {HTMLElement} card */
function withDelete(card) {
  const [item, button] = [document.createElement("div"), document.createElement("button")];
  const ariaLabel = t("Delete {puzzle}", {
    puzzle: card.querySelector(":scope > b")?.textContent ?? "",
  });
  Object.assign(button, { className: "quiet", textContent: t("Delete"), ariaLabel });
  button.addEventListener("click", () => remove([card.dataset.puzzle ?? ""]));
  item.append(card, button);
  return item;
}

/**
 * Deletes saved games. Their records are kept.
 * @param {string[]} ids
 */
function remove(ids) {
  const { store: { saves }, ownGame: game } = state;
  const entries = ids.map((id) => saves.entry(id)).filter((entry) =>
    entry.saveStatus !== "outdated"
  );
  if (!entries.length) return drawGames(t("There is no won game to delete."));
  const wasOpen = ids.includes(game.puzzle.id) ? game.puzzle : undefined;
  deleted.push({ entries: entries.map(({ key, text }) => [key, text ?? ""]), wasOpen });
  for (const entry of entries) entry.remove();
  if (wasOpen) open(state, classic());
  saveAgain(state);
  drawGames(
    tn(
      "{n} game deleted; your records stay. You can undo this until you leave the page.",
      "{n} games deleted; your records stay. You can undo this until you leave the page.",
      { n: entries.length },
    ),
  );
  undo.focus();
}

function undelete() {
  // The games are merged back like a backup, because the player may have begun a puzzle again
  // since.
  const merge = planMerge(state.store, deleted.at(-1)?.entries ?? [], { open: state.ownGame });
  if (typeof merge === "string") {
    return drawGames(t("A newer version has saved here, so this page no longer does."));
  }
  // If there is no room, the games are held in memory until the page closes, and can be backed up.
  const { storage } = state.store;
  for (const [key, text] of merge.writes) storage.write(key, text);
  const { entries = [], wasOpen = state.ownGame.puzzle } = deleted.pop() ?? {};
  const isStored = entries.every(([key]) => storage.isStored(key));
  open(state, wasOpen);
  drawGames(
    sentences(
      t("The deletion is undone."),
      !isStored && t("There is no room for it: storage is blocked or full."),
    ),
  );
  // The focus does not move to a button, because a second press there could delete again.
  if (undo.hidden) status.focus();
}

export function bindGames() {
  undo.addEventListener("click", undelete);
  find("#delete-won").addEventListener("click", () => {
    const { saves, records } = state.store;
    remove(
      begunGameIds().filter((id) =>
        records.read(id).solved && saves.entry(id).read().value?.status === "won"
      ),
    );
  });
}
