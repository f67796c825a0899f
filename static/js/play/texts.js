// Describes holes and jumps, mostly for screen readers.

import { colourOf } from "../board/marks.js";
import { either, t } from "../ui/i18n.js";

/** @import { Game } from "../core/game.js" */
/** @import { Verdict } from "../core/outlook.js" */

/**
 * The holes that a text names.
 * @param {string} text
 */
export const holesIn = (text) => text.match(/\b[a-z]\d\b/g) ?? [];

/**
 * Says what is in a hole, for screen readers.
 * @param {import("../core/position.js").Position} position
 * @param {string} hole
 * @param {string[]} landings where its peg can jump to
 */
export function holeText(position, hole, landings) {
  if (!position.has(hole)) return t("{hole}, empty", { hole });
  if (!landings.length) return t("{hole}, peg", { hole });
  return t("{hole}, peg, can jump to {holes}", { hole, holes: either(landings) });
}

/**
 * Adds a hole's marks to its description, for screen readers.
 * @param {import("../board/marks.js").Marks} marks
 * @param {string} hole
 * @param {string} description
 */
export function withMarks(marks, hole, description) {
  const colour = marks.colours && colourOf(marks.colours, hole);
  const notes = [
    marks.target?.includes(hole) && t("goal"),
    marks.block?.includes(hole) && t("to clear"),
    marks.helper?.includes(hole) && t("helper"),
    marks.stranded?.includes(hole) && t("ringed"),
    marks.suspect?.includes(hole) && t("check this one"),
    colour !== undefined && [t("yellow"), t("blue"), t("red")][colour],
  ];
  return [description, ...notes].filter(Boolean).join(", ");
}

/**
 * A landing hole's name, followed by the coach's verdict on it if there is one.
 * @param {string} hole
 * @param {Verdict} [verdict]
 */
export function withVerdict(hole, verdict) {
  if (!verdict) return hole;
  const texts = {
    keeps: t("keeps the result"),
    worsens: t("makes the result worse"),
    unsure: t("result unknown"),
  };
  return `${hole} (${texts[verdict]})`;
}

/**
 * Why a jump cannot be played. The server gives the same reasons.
 * @param {import("../core/position.js").Position} position
 * @param {string} jump
 */
export function whyIllegal(position, jump) {
  const { cause, subject } = position.whyIllegal(jump);
  /** @type {Record<string, string>} */
  const reasons = {
    no_such_hole: t("no hole “{subject}” on this board", { subject }),
    not_in_line: t("not two holes in a line"),
    same_hole: t("the peg would land where it began"),
    side_by_side: t("the holes are side by side, and a jump goes over one"),
    no_hole_between: t("there is no hole between them to jump over"),
    too_far: t("the holes are too far apart: a jump goes over just one"),
    no_peg_at: t("no peg at {subject}", { subject }),
    nothing_to_jump_over_at: t("nothing to jump over at {subject}", { subject }),
    not_empty: t("{subject} is not empty", { subject }),
  };
  return reasons[cause];
}

/**
 * A jump to show how one is typed. It is the first legal jump if there is any, so it is not a hint.
 * @param {Game} game
 */
export function exampleJump({ legal, start }) {
  const [from, , to] = start.board.lines[0] ?? ["a1", "b1", "c1"];
  return legal[0] ?? `${from}-${to}`;
}
