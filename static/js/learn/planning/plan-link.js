// Writes and reads a drawn plan as a link. docs/formats.md gives the format.

import { boardOf } from "../../core/board.js";
import { checksum, unwrapped } from "../../core/link.js";
import { Position } from "../../core/position.js";
import { DrawnPlan } from "./drawn-plan.js";
import { blockWith, singleJump } from "./stretches.js";

/** @import { Board, Boards } from "../../core/board.js" */
/** @import { Stretch } from "./stretches.js" */

const VERSION = 1;
/** The format and its version, the board, the start, the stretches and the checksum. */
const LINK = /^plan1\.([\w-]+)\.([0-9a-f]+)\.([\w-]*)\.\w{4}/;

/** @param {Stretch[]} stretches */
export const writeStretches = (stretches) =>
  stretches.map(({ kind, holes }) => kind === "jump" ? holes[0] + holes[2] : holes.join(""))
    .join("-");

/**
 * Reads groups of holes that are divided by hyphens or commas. Any group that is neither a block nor
 * the two ends of a jump is left out.
 * @param {Board} board
 * @param {string} written
 */
export const readStretches = (board, written) =>
  written.split(/[-,]/, board.holes.length).flatMap((group) => {
    const holes = [...group.match(/[a-z]\d/g) ?? []];
    return (holes.length === 2 ? singleJump(board, holes.join("-")) : blockWith(board, holes)) ??
      [];
  });

/** @param {Pick<DrawnPlan, "start" | "stretches">} plan */
export function writePlanLink({ start, stretches }) {
  const text = [`plan${VERSION}`, start.board.id, start.code, writeStretches(stretches)].join(".");
  return `${text}.${checksum(text)}`;
}

/**
 * @param {Boards} boards
 * @param {string} fragment
 * @returns {DrawnPlan | "damaged" | "newer"}
 */
export function readPlanLink(boards, fragment) {
  const joined = unwrapped(fragment);
  if (Number(/^plan(\d+)\./.exec(joined)?.[1]) > VERSION) return "newer";
  const [link, id, code, written] = LINK.exec(joined) ?? [];
  const board = boardOf(boards, id);
  if (!board) return "damaged";
  const plan = new DrawnPlan(Position.fromCode(board, code), readStretches(board, written));
  // The link is intact only if writing its plan again gives the same text, checksum included.
  return plan.start.pegs.size > 1 && writePlanLink(plan) === link ? plan : "damaged";
}
