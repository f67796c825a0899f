// Draws what the planning board adds to a step's page: the list of stretches, and the hooks.

import { setAttribute } from "../../board/markup.js";
import { buttonFor, find, make, setChildren } from "../../ui/dom.js";
import { stretchTitle } from "./texts.js";

/** @param {import("./planner.js").Planner | null} planner */
export function drawPlanning(planner) {
  const { plan, screen, chosen } = planner ?? {};
  setAttribute(find("#game"), "data-planning", screen?.name);
  setAttribute(find(".panel"), "data-plan", screen?.name === "checked" && screen.verdict.result);
  const list = find("#stretches");
  const items = plan?.stretches.map((stretch, index) => ({
    index,
    kind: stretch.kind,
    title: stretchTitle(plan, index),
  }));
  setChildren(list, items ?? [], ({ index, kind, title }) => {
    const item = buttonFor("choose-stretch", index, make("b", `${index + 1}`));
    item.classList.add(kind);
    item.ariaLabel = item.title = title;
    return make("li", item);
  });
  const current = screen?.name === "stepping" ? screen.index : chosen;
  list.querySelectorAll("button").forEach((item, n) => item.ariaPressed = String(n === current));
}
