// The entry script of a plan's card, which has a diagram for every jump, so that it can be followed
// on a board with no letters. The plan is in the address after "#". Without one it is the method.

import { ONE_PEG } from "../core/goal.js";
import { writeLink } from "../core/link.js";
import { Position } from "../core/position.js";
import { partsOf } from "../core/shapes.js";
import { picture } from "../board/view.js";
import { boards, nameOfBoard, readBoards } from "../ui/boards.js";
import { find, findAs, make } from "../ui/dom.js";
import { startPage } from "../ui/every-page.js";
import { jumpText, sentences, t, tn } from "../ui/i18n.js";
import { nameOf } from "../ui/package-names.js";
import { outlineOf, readPlan } from "../learn/plan-outline.js";
import { cueOf } from "../learn/slip-messages.js";

/** @import { Plan } from "../core/plan.js" */
/** @import { Board } from "../core/board.js" */

/** A Six takes one row of a printed card, so a row has at least this many diagrams. */
const FEWEST_ACROSS = 6;

startPage();
readBoards();

function methodLink() {
  const start = Position.usual(/** @type {Board} */ (boards.get("english")));
  return writeLink({ start, goal: ONE_PEG }, find("#card").dataset.method?.split(" ") ?? []);
}

function render() {
  const link = location.hash.slice(1) || methodLink();
  const { plan, goal } = readPlan(boards, link) ?? {};
  find("#card").hidden = !plan;
  find("#no-plan").hidden = Boolean(plan);
  const title = plan && outlineOf(partsOf(plan)) || t("A plan to print");
  find("h1").textContent = title;
  document.title = `${title} · ${find(".brand").textContent}`;
  if (!plan || !goal) return;
  find("#board-name").textContent = nameOfBoard(plan.start.board);
  findAs("#learn-it", HTMLAnchorElement).hash = `/${link}`;
  drawParts(plan, goal);
  drawCues(plan);
}

/**
 * @param {Plan} plan
 * @param {import("../core/goal.js").Goal} goal
 */
function drawParts(plan, { exactly, pegs }) {
  const [list, parts] = [find("#parts"), partsOf(plan)];
  list.replaceChildren(...parts.map(({ kind, index, count }, n) => {
    const name = kind === "jumps" ? tn("jump", "jump ×{n}", { n: count }) : nameOf(kind);
    const diagrams = [...Array(count).keys()].map((each) => diagramOf(plan, index + each));
    const item = make("li", make("b", `${n + 1}. ${name}`), ...diagrams);
    item.style.setProperty("--jumps", String(count));
    return item;
  }));
  const counts = parts.map(({ count }) => count);
  if (exactly && pegs > 1) {
    list.append(make("li", make("b", t("goal")), picture(exactly)));
    counts.push(1);
  }
  list.style.setProperty("--across", String(acrossFor(counts)));
}

/**
 * @param {Plan} plan
 * @param {number} index of the jump
 */
function diagramOf(plan, index) {
  const [position, hint] = [plan.history[index], plan.jumps[index]];
  const { block, helper } = plan.packageAt(position) ?? {};
  const diagram = picture(position, { hint, block: helper ? block : [], helper: helper ?? [] });
  diagram.role = "img";
  diagram.ariaLabel = jumpText(hint);
  return diagram;
}

/**
 * How many diagrams a printed row needs, for the card to fit on one sheet. A part begins a new row
 * if it does not fit in the last one.
 * @param {number[]} counts the number of jumps in each part
 */
function acrossFor(counts) {
  for (let across = FEWEST_ACROSS;; across++) {
    let [rows, room] = [0, 0];
    for (const count of counts) {
      if (count > room) rows += Math.ceil(count / across);
      room = Math.max(0, (count > room ? across : room) - count);
    }
    if (rows <= across) return across;
  }
}

/** @param {Plan} plan */
function drawCues({ packages }) {
  const kinds = /** @type {const} */ (["three", "six", "ell"])
    .filter((kind) => packages.some((pack) => pack.kind === kind));
  const corner = t("Begin a Six with the corner that lands beside the helper.");
  const items = kinds.flatMap((kind) => [
    make("dt", nameOf(kind)),
    make("dd", sentences(cueOf(kind), kind === "six" && corner)),
  ]);
  find(".cues").replaceChildren(...items);
}

render();
addEventListener("hashchange", render);
find("#print").addEventListener("click", () => print());
