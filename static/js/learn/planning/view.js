// The view of a plan that is being drawn: its blocks on the board, its message and its buttons.

import { Game } from "../../core/game.js";
import { writeLink } from "../../core/link.js";
import { Puzzle } from "../../core/puzzle.js";
import { holeText } from "../../play/texts.js";
import { arranged } from "../../ui/buttons.js";
import { t } from "../../ui/i18n.js";
import { planLinks } from "../../ui/plan-links.js";
import { stretchOf } from "./marking.js";
import { shownBy } from "./screens.js";
import { clearedBy, jumpOf } from "./stretches.js";
import { partName } from "./texts.js";

/** @import { Attempt } from "../../core/attempt.js" */
/** @import { Marks } from "../../board/marks.js" */
/** @import { DrawnPlan } from "./drawn-plan.js" */
/** @import { Planner } from "./planner.js" */
/** @import { Shown } from "./screens.js" */

/** @param {Planner} planner */
const hasWon = ({ screen }) => screen.name === "checked" && screen.verdict.result === "won";

/**
 * The board shows every peg, and fades those that the plan takes. The pegs that are left over then
 * stand as they will once it is played, so the player can see which helper has room.
 * @param {Planner} planner
 * @param {Attempt} attempt
 * @returns {import("../../play/view.js").View}
 */
export function planningView(planner, attempt) {
  const [{ plan, marked, remark }, shown] = [planner, shownBy(planner, attempt.step)];
  const [position, standing] = [shown.position ?? plan.everyPeg, shown.position ?? plan.leftOver];
  return {
    message: remark ?? shown.message,
    game: new Game(Puzzle.at(position)),
    status: hasWon(planner) && !attempt.step.isPlayedNext ? "won" : "playing",
    buttons: buttonsOf(planner, attempt),
    marks: {
      ...stretchMarks(plan, shown),
      faded: [...position.pegs].filter((hole) => !standing.has(hole)),
      held: marked,
      block: marked,
      ...shown.marks,
    },
    describe(hole) {
      const index = plan.indexClearing(hole);
      const text = holeText(standing, hole, []);
      if (index < 0 || !shown.position && standing.has(hole)) return text;
      const part = partName(plan, index);
      return shown.position ? `${text}, ${part}` : t("{hole}, cleared by {part}", { hole, part });
    },
  };
}

/**
 * Each stretch has an outline and a number, so that none is told from another by colour alone.
 * @param {DrawnPlan} plan
 * @param {Shown} shown
 * @returns {Marks}
 */
function stretchMarks({ stretches, leftOver }, { focus, isFaulty, lit }) {
  /** @type {Record<string, string>} */
  const badges = {};
  for (const [index, stretch] of stretches.entries()) {
    const [holes, later] = [clearedBy(stretch), stretches.slice(index + 1).flatMap(clearedBy)];
    const middle = Math.floor((holes.length - 1) / 2);
    const places = [...holes.slice(middle), ...holes];
    const free = places.find((hole) => !later.includes(hole) && !leftOver.has(hole));
    badges[free ?? places[0]] = String(index + 1);
  }
  /** @type {import("../../board/patch.js").Patch[]} */
  const patches = stretches.map((stretch, index) => ({
    holes: clearedBy(stretch),
    look: [stretch.kind, ...index === focus ? [isFaulty ? "faulty" : "chosen"] : []],
    isFilled: stretch.kind === "six",
  }));
  if (lit) patches.push({ holes: lit, look: ["lit"], isFilled: true });
  return {
    badges,
    patches,
    arrows: stretches.filter(({ kind }) => kind === "jump").map(jumpOf),
  };
}

/**
 * @param {Planner} planner
 * @param {Attempt} attempt
 */
function buttonsOf(planner, { step, wasChosen }) {
  const { plan, screen, marked, chosen, isAsGiven } = planner;
  if (screen.name === "stepping") {
    return arranged({
      row: {
        "stop-stepping": {},
        "step-back": { disabled: !screen.index },
        "step-on": { disabled: screen.index === plan.ways.length, accent: true },
      },
    });
  }
  const [isWon, isEmpty] = [hasWon(planner), !plan.stretches.length];
  const markedStretch = stretchOf(plan.leftOver, marked);
  const win = isWon && step.isPlayedNext ? plan.win : null;
  const link = win && writeLink(Puzzle.at(win.start), win.jumps);
  const wantsHint = screen.name === "hinted" || screen.name === "checked" && chosen !== undefined;
  const canSkip = !isWon && {};
  const canStep = !isEmpty && {};
  return arranged({
    main: {
      "add-block": (marked.length > 0 || isEmpty && screen.name === "drawing") && {
        label: markedStretch?.kind === "jump" ? t("Add jump") : t("Add block"),
        disabled: !marked.length,
        accent: Boolean(markedStretch) || !marked.length,
      },
      "play-plan": win && {},
      "next": isWon && !win && {},
    },
    row: {
      undo: { disabled: !planner.canUndo, accent: false, repeats: true },
      check: { accent: !isEmpty && !marked.length && !wantsHint && !isWon },
      hint: { disabled: isWon, accent: wantsHint && !marked.length },
      more: {},
    },
    chips: chosen === undefined
      ? {
        ...link && planLinks(link),
        "step-through": !link && canStep,
        "choose-again": isEmpty && wasChosen && {},
        "skip": canSkip,
      }
      : {
        "earlier": { disabled: !chosen },
        "later": { disabled: chosen === plan.stretches.length - 1 },
        "take-away": {},
      },
    menu: {
      "step-through": canStep,
      "restart": !isAsGiven && { disabled: false },
      "choose-again": wasChosen && {},
      "copy-link": {},
      "skip": canSkip,
    },
  });
}
