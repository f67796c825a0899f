// Draws the coach's lists: the endings that illustrate a reason, and a review's mistakes.

import { mistakesIn } from "../../core/outlook.js";
import { Position } from "../../core/position.js";
import { picture } from "../../board/view.js";
import { buttonFor, find, make, setChildren } from "../../ui/dom.js";
import { jumpText, listed, t } from "../../ui/i18n.js";
import { outlookLabel } from "../../ui/outlook-texts.js";

/** @import { Outlook } from "../../core/outlook.js" */
/** @import { GameState } from "../state.js" */

/** @param {GameState} state */
export function drawMistakes({ game, reason, reviewing, outlooks }) {
  setChildren(find("#endings"), reason?.endings ?? [], (pegs) => {
    const thumbnail = picture(new Position(game.start.board, pegs));
    thumbnail.ariaHidden = "true";
    return make(
      "figure",
      thumbnail,
      make("figcaption", t("Can end on {holes}", { holes: listed(pegs) })),
    );
  });

  const costly = (reviewing ? mistakesIn(outlooks) : []).map((n) => ({
    n,
    name: t("Jump {n}, {jump}", { n, jump: jumpText(game.jumps[n - 1]) }),
    cost: outlookLabel(game.goal, /** @type {Outlook} */ (outlooks[n])),
  }));
  setChildren(find("#mistakes"), costly, ({ n, name, cost }) => {
    return make("li", buttonFor("mistake", n, name, " ", make("small", cost)));
  });
}
