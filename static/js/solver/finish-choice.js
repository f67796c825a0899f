// The editor's list of the holes on which the last peg of a one-hole start may end.

import { ask } from "../client/ask.js";
import { LatestRequest } from "../client/server-client.js";
import { findAs } from "../ui/dom.js";
import { t } from "../ui/i18n.js";

/** @import { Draft } from "./draft.js" */
/** @typedef {{hole: string, winnable: boolean | null}} Finish */

export const finishChoice = findAs("#finish", HTMLSelectElement);
const latest = new LatestRequest();
/**
 * For each one-hole start, by its key, the holes in which the last peg may end.
 * @type {Map<string, Finish[]>}
 */
const finishesByStart = new Map();

/**
 * Shows the draft's own goal at once, and the other holes when the coach has answered.
 * @param {Draft} draft
 */
export async function showFinishes(draft) {
  const [{ start }, signal] = [draft, latest.renew()];
  draw(draft);
  if (finishesByStart.has(start.key) || !start.pegs.size) return;
  /** @type {{finishes: Finish[]}} */
  const reply = await ask("finishes", { body: start.game(), signal });
  finishesByStart.set(start.key, reply.finishes.filter((option) => option.winnable !== false));
  draw(draft);
}

/** @param {Draft} draft */
function draw({ start, goal }) {
  const chosen = goal.holes.join(" ");
  const known = finishesByStart.get(start.key) ?? [];
  const choices = new Set(["", ...known.map(({ hole }) => hole), chosen]);
  /** @param {string} holes */
  function label(holes) {
    if (known.some((option) => option.hole === holes && !option.winnable)) {
      return t("{hole} (not proved)", { hole: holes });
    }
    return !holes ? t("any hole") : holes.includes(" ") ? t("the marked holes") : holes;
  }
  finishChoice.replaceChildren(...[...choices].map((holes) => new Option(label(holes), holes)));
  finishChoice.value = chosen;
}
