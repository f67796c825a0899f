// The view My games, which lists the saved games with the unfinished ones first. The player can delete
// one game or all the won games, and can undo that.

import { localDayAt, today } from "../core/dates.js";
import { perfectScoreOf } from "../core/result.js";
import { begunGames, isUnfinished } from "../store/begun-games.js";
import { planMerge } from "../store/merge.js";
import { find, make } from "../ui/dom.js";
import { dayText, sentences, t, tn } from "../ui/i18n.js";
import { addressOf } from "../library/links.js";
import { titleOf } from "../library/titles.js";
import { card } from "./cards.js";
import { showPages } from "./pager.js";

/** @import { Context } from "../library/context.js" */

const [status, undo] = [find("#games-status"), find("#undelete")];
/**
 * The entries that each deletion removed, the latest last.
 * @type {[string, string][][]}
 */
const deleted = [];

/** @type {import("./views.js").View} */
export const gamesView = {
  draw: (state) => drawGames(state),
  bind(state) {
    undo.addEventListener("click", () => undelete(state));
    find("#delete-won").addEventListener("click", () => {
      const { saves, records } = state.store;
      /** @param {string} id */
      const isWon = (id) => records.read(id).solved && saves.entry(id).value?.status === "won";
      remove(state, begunGameIds(state).filter(isWon));
    });
  },
};

/** @param {Context} state */
const begunGameIds = ({ store: { saves }, library }) => begunGames(saves, saves.ids(), library);

/** @param {Context} state */
function drawGames(state, message = "") {
  /** @type {Record<string, string[]>} */
  const lists = { unfinished: [], earlier: [] };
  const ids = begunGameIds(state);
  for (const id of ids) lists[isUnfinished(state.store, id) ? "unfinished" : "earlier"].push(id);
  for (const [name, listed] of Object.entries(lists)) {
    showPages(find(`#${name}`), listed, (id) => savedCard(state, id));
    find(`section:has(> #${name})`).hidden = !listed.length;
  }
  find("#delete-won").hidden = !lists.earlier.length;
  undo.hidden = !deleted.length;
  status.textContent = message || (ids.length ? "" : t("No game is saved yet."));
}

/**
 * A save's card with its Delete button, as a list that is empty if the save cannot be read. The card
 * has that game's date, and shows the record only if that game is won or perfect.
 * @param {Context} state
 * @param {string} id
 */
function savedCard(state, id) {
  const game = state.store.saves.entry(id).value;
  if (!game) return [];
  const day = game.time ? localDayAt(game.time) : undefined;
  const year = day?.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const about = day && dayText(day, { day: "numeric", month: "short", year });
  const isSuccess = game.isWon || game.position.pegs.size === perfectScoreOf(game, undefined);
  const record = isSuccess ? state.store.records.read(id) : { solved: false };
  const button = Object.assign(make("button", t("Delete")), {
    className: "quiet",
    ariaLabel: t("Delete {puzzle}", { puzzle: titleOf(state, game.puzzle) }),
    onclick: () => remove(state, [id]),
  });
  const element = card(state, game.puzzle, { about, record });
  element.href = addressOf(game.puzzle, { game: id });
  return [make("div", element, button)];
}

/**
 * Deletes saved games. Their records are kept.
 * @param {Context} state
 * @param {string[]} ids
 */
function remove(state, ids) {
  const { saves, storage } = state.store;
  const entries = ids.map((id) => saves.entry(id)).filter((entry) =>
    entry.saveStatus !== "outdated"
  );
  if (!entries.length) return drawGames(state, t("There is no won game to delete."));
  deleted.push(entries.map(({ key, text }) => [key, text ?? ""]));
  for (const entry of entries) entry.remove();
  storage.retry(); // there may now be room for what was held in memory
  drawGames(
    state,
    tn(
      "{n} game deleted; your records stay. You can undo this until you leave the page.",
      "{n} games deleted; your records stay. You can undo this until you leave the page.",
      { n: entries.length },
    ),
  );
  undo.focus({ preventScroll: true });
}

/** @param {Context} state */
function undelete(state) {
  const { store } = state;
  // The games are merged back like a backup, because another tab may have begun a puzzle again.
  const merge = planMerge(store, deleted.at(-1) ?? [], { open: store.openGame });
  if (typeof merge === "string") {
    return drawGames(state, t("A newer version has saved here, so this page no longer does."));
  }
  // If there is no room, the games are held in memory, and can be backed up.
  for (const [key, text] of merge.writes) store.storage.write(key, text);
  const isStored = deleted.pop()?.every(([key]) => store.storage.isStored(key));
  drawGames(
    state,
    sentences(
      t("The deletion is undone."),
      !isStored && t("There is no room for it: storage is blocked or full."),
    ),
  );
  // The focus does not move to a button, because a second press there could delete again.
  if (undo.hidden) status.focus({ preventScroll: true });
}
