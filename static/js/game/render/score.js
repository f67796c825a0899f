// Draws the score or the stars.

import { setAttribute } from "../../board/markup.js";
import { find, make, setChildren, setText } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/** @param {import("../views/score.js").Score} score */
export function drawScore({ figures, stars, best }) {
  const line = find("#score");
  // A jump changes only a number, so that is written into the figure that is there already.
  const labels = figures.map(([before, , after]) => [before, after]);
  setChildren(
    line,
    labels,
    ([before, after]) => make("span", `${before} `, make("b"), ` ${after}`),
  );
  line.querySelectorAll("b").forEach((number, n) => setText(number, figures[n][1]));
  setAttribute(find(".panel"), "data-best", best?.toString());
  setAttribute(find(".panel"), "data-stars", stars?.filter(Boolean).length.toString());
  setChildren(find("#stars"), [...stars?.entries() ?? []], ([index, isEarned]) => {
    const name = [t("Solved"), t("Without help"), t("Par")][index];
    const ariaLabel = isEarned ? t("Star earned:") : t("Star not earned:");
    const star = Object.assign(make("i", isEarned ? "★" : "☆"), { role: "img", ariaLabel });
    return Object.assign(make("li", star, " ", name), { className: isEarned ? "earned" : "" });
  });
}
