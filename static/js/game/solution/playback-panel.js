// Draws the panel while a game is being watched: its controls, its packages and its moves.

import { movesOf } from "../../core/game.js";
import { writeLink } from "../../core/link.js";
import {
  button,
  buttonFor,
  find,
  findAs,
  setChildren,
  setEnabled,
  setText,
  setVisible,
} from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { nameOf } from "../../ui/package-names.js";

/** @import { GameState, Watching } from "../state.js" */

/** Fewer jumps than this need no lesson or card. */
const SHORTEST_PLAN = 3;

/** @param {GameState} state */
export function drawPlayback({ watching, game: own, settings: { pace } }) {
  if (!watching) return;
  const { game, first, plan, running, line } = watching;
  setVisible(find("#line-choice"), line !== null);
  button("easiest").ariaPressed = String(line === "easiest");
  button("fewest").ariaPressed = String(line === "fewest");
  setText(
    button("leave-solution"),
    game.jumps === own.jumps ? t("Explore this game") : t("Back to my game"),
  );
  setVisible(button("play-position"), watching.isFromEditor);
  setEnabled("step-back", game.played > first);
  setEnabled("step-on", game.canRedo);
  setText(button("play-pause"), running ? t("Pause") : t("Play it"));
  findAs("#pace", HTMLSelectElement).value = pace;

  // A last jump home is not worth a row of its own.
  const packages = plan?.packages.some(({ kind }) => kind !== "home") ? plan.packages : [];
  const row = find("#packages");
  setChildren(row, packages, ({ kind, index }) => buttonFor("go-to", index, nameOf(kind)));
  const currentPackage = plan?.packageAt(game.position);
  packages.forEach((pack, n) =>
    row.children[n].ariaCurrent = pack === currentPackage ? "step" : null
  );
  drawMoves(watching);
  drawPlanLinks(watching);
}

/**
 * A line that wins can be learnt, or printed as a card.
 * @param {Watching} watching
 */
function drawPlanLinks({ game: { goal, history, jumps }, first }) {
  const link = writeLink({ start: history[first], goal }, jumps.slice(first));
  const isWin = jumps.length - first >= SHORTEST_PLAN && goal.isMetBy(history[jumps.length]);
  for (const [id, hash] of [["#learn-plan", `/${link}`], ["#plan-card", link]]) {
    findAs(id, HTMLAnchorElement).hash = hash;
    setVisible(find(id), isWin);
  }
}

/**
 * Lists the moves. Each has the numbers of its jumps, to match the message and the printed
 * diagrams.
 * @param {Watching} watching
 */
function drawMoves({ game: { jumps, played }, first }) {
  const list = find("#move-list");
  const moves = movesOf(jumps.slice(first)).map((move) => {
    const [from, to] = [first + move.index + 1, first + move.index + move.count];
    return { ...move, from, to };
  });
  setChildren(list, moves, ({ name, index, from, to }) => {
    const [item, number] = [document.createElement("li"), document.createElement("small")];
    number.textContent = from === to ? `${from}` : `${from}–${to}`;
    item.append(buttonFor("go-to", index, number, " ", name));
    return item;
  });
  list.querySelectorAll("button").forEach((moveButton, n) => {
    const isNext = moves[n].from <= played + 1 && played < moves[n].to;
    // The list does not scroll to a move that was just pressed, so that it stays under the finger.
    if (isNext && !moveButton.ariaCurrent && moveButton !== document.activeElement) {
      centre(moveButton, list);
    }
    moveButton.ariaCurrent = isNext ? "step" : null;
  });
}

/**
 * Scrolls a list to centre an item. `scrollIntoView` could also scroll the page away from the
 * board.
 * @param {HTMLElement} item
 * @param {HTMLElement} list
 */
function centre(item, list) {
  list.scrollTo({
    left: item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,
    top: item.offsetTop - (list.clientHeight - item.offsetHeight) / 2,
  });
}
