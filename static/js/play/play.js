// Picking up and dropping pegs. This module decides which peg is held, and what it means to press a
// hole or to name a jump.

import { prepareSound } from "../ui/feedback.js";
import { play } from "../game/game-actions.js";
import { boardView } from "./draw.js";
import { afterNextFrame, state, update } from "../game/state.js";
import { announce, sayBriefly, sayGameIsOver } from "../ui/announcer.js";
import { withVerdict } from "../game/status-messages.js";
import { either, jumpText, t } from "../ui/i18n.js";

/** How long a hole stays marked after a press on it is refused. */
const REFUSAL_MS = 600;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let refusalTimer;

/** @param {string} hole */
const canLift = (hole) => state.mode.name === "playing" && state.game.landings(hole).length > 0;

/** @param {string} hole */
export const canLand = (hole) => state.game.legal.includes(`${state.held}-${hole}`);

/** @param {string} hole */
export function press(hole) {
  const { mode, game, held, isHeldAfterJump } = state;
  if (mode.name !== "playing") refuse(hole, t("You are watching a solution. Leave it to play."));
  // A peg stays held after its jump if it can jump again. Pressing it then picks it up, as the
  // player expects, and does not let it go.
  else if (hole === held && !isHeldAfterJump) letGo();
  else if (canLift(hole)) lift(hole);
  else if (game.position.has(hole)) {
    // The player wants another peg, so the next press must not move one that they never picked up.
    if (isHeldAfterJump) update({ held: null });
    refuse(hole, t("The peg on {hole} cannot jump.", { hole }));
  } else if (held) drop(hole);
  else refuse(hole, t("First pick a peg that can jump."));
}

/**
 * Begins a drag, and returns whether there is a peg to drag. A peg that cannot jump is refused at
 * once. An empty hole is left for the click to handle.
 * @param {string} hole
 */
export function grab(hole) {
  if (state.mode.name === "looking") return false;
  if (canLift(hole)) lift(hole);
  else if (state.game.position.has(hole)) press(hole);
  return canLift(hole);
}

/** @param {string | null} aimed */
export function aim(aimed) {
  if (state.held && aimed !== state.aimed) update({ aimed });
}

/** @param {string} hole */
export function drop(hole) {
  if (state.held && hole !== state.held && !tryJump(`${state.held}-${hole}`)) markRefused(hole);
}

/**
 * Jumps the held peg to a hole where it can land. A slow phone takes several frames to save the
 * game and draw the whole page, so the pegs move first, and the rest follows a frame later.
 * @param {string} hole
 */
export function land(hole) {
  boardView.movePegs(state.game.position.after(`${state.held}-${hole}`));
  afterNextFrame(() => drop(hole));
}

/**
 * Plays a jump, or says why it is illegal. Returns whether it was legal.
 * @param {string} jump
 */
export function tryJump(jump) {
  const { position, status } = state.game;
  const legal = state.game.legal.includes(jump);
  if (legal) play(jump);
  else if (status === "won") sayGameIsOver();
  else {
    const reason = whyIllegal(position, jump);
    sayBriefly(t("{jump} cannot be played: {reason}.", { jump: jumpText(jump), reason }));
  }
  return legal;
}

/**
 * The server gives the same reasons.
 * @param {import("../core/position.js").Position} position
 * @param {string} jump
 */
function whyIllegal(position, jump) {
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

export function letGo() {
  if (state.held) announce(t("{hole} put back.", { hole: state.held }));
  update({ held: null });
}

/** @param {string} hole */
function lift(hole) {
  prepareSound(state.settings);
  update({ held: hole, isHeldAfterJump: false, aimed: null, briefMessage: null });
  const landings = state.game.landings(hole);
  const holes = either(landings.map((to) => withVerdict(to, state.verdicts[`${hole}-${to}`])));
  announce(t("{hole} picked up. It can jump to {holes}.", { hole, holes }));
}

/**
 * @param {string} hole
 * @param {string} why
 */
export function refuse(hole, why) {
  markRefused(hole);
  // When the game is over, the message that says how it ended matters more, so it stays on show.
  if (state.game.status === "playing") sayBriefly(why);
  else announce(why);
}

/** @param {string} refused */
export function markRefused(refused) {
  update({ refused });
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => update({ refused: null }), REFUSAL_MS);
}
