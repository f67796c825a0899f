// What the planning board says and marks in each of its states.

import { jumpText, listed, sentences, t, tn } from "../../ui/i18n.js";
import { helperText } from "../lesson-messages.js";
import { canBecomeBlock, helperRule, stretchOf, whyNoBlock } from "./marking.js";
import { jumpOf, wayToPlay } from "./stretches.js";
import { kindName, partName, regionAt, regionText, stretchTitle, verdictText } from "./texts.js";

/** @import { Position } from "../../core/position.js" */
/** @import { Step } from "../../core/attempt.js" */
/** @import { DrawnPlan } from "./drawn-plan.js" */
/** @import { Planner, Screen } from "./planner.js" */
/** @import { Stretch } from "./stretches.js" */
/**
 * @typedef {object} Shown
 * @property {import("../../ui/message.js").Message} message
 * @property {import("../../board/marks.js").Marks} [marks]
 * @property {Position} [position] a position on the plan's way, in place of the whole plan
 * @property {string[]} [lit] the part of the board to think about
 * @property {number} [focus] the index of the stretch that stands out
 * @property {boolean} [isFaulty] something is wrong with that stretch
 */

/** A first hint lights the holes that lie this near to the middle of its block or its jump. */
const HINT_REACH = 1.9;

/**
 * @param {Planner} planner
 * @param {Step} step
 * @returns {Shown}
 */
export function shownBy(planner, step) {
  const { screen, plan } = planner;
  switch (screen.name) {
    case "drawing":
      return drawing(planner, step);
    case "marking":
      return marking(plan, screen);
    case "chosen":
      return chosen(plan, screen.index);
    case "stepping":
      return stepping(plan, screen.index);
    case "checked":
      return checked(plan, screen.verdict, step);
    case "hinted":
      return hinted(plan, screen);
  }
}

/**
 * @param {Planner} planner
 * @param {Step} step
 * @returns {Shown}
 */
function drawing({ plan, isAsGiven }, { text, aim = text }) {
  if (isAsGiven) return { message: { text } };
  const isAllDrawn = plan.leftOver.pegs.size <= 2;
  return { message: { text: isAllDrawn ? t("That is every block. Now press Check.") : aim } };
}

/**
 * @param {DrawnPlan} plan
 * @param {Screen & {name: "marking"}} screen
 * @returns {Shown}
 */
function marking(plan, { holes, index }) {
  const { leftOver } = plan;
  const [stretch, position] = [stretchOf(leftOver, holes), positionAt(plan, index)];
  const marked = t("Marked: {holes}.", { holes: listed(holes) });
  if (stretch) return { ...readyToAdd(plan, stretch, index), position };
  if (holes.length > 1 && !canBecomeBlock(leftOver, holes)) {
    const isPartial = holes.length < 6 && holes.length !== 3 && holes.every((h) => leftOver.has(h));
    const why = isPartial ? t("No block has all of these pegs.") : whyNoBlock(leftOver, holes);
    return { message: { text: why, spoken: sentences(marked, why), tone: "bad" }, position };
  }
  const landing = leftOver.legal.filter((jump) => holes.length === 1 && jump.startsWith(holes[0]))
    .map((jump) => jump.split("-")[1]);
  const text = landing.length
    ? t("Mark the rest of the block. For a single jump, mark the hole where this peg lands.")
    : t("Mark the rest of the block: three pegs or six in all.");
  return {
    message: { text, spoken: sentences(marked, holes.length === 1 && text) },
    marks: { landing },
    position,
  };
}

/**
 * If a new stretch is to go before others, the board shows the position at that place in the plan.
 * @param {DrawnPlan} plan
 * @param {number} [index]
 */
const positionAt = ({ stretches, history }, index = -1) => stretches[index] && history[index];

/**
 * A block or a jump that is marked, and ready to be added.
 * @param {DrawnPlan} plan
 * @param {Stretch} stretch
 * @param {number} [index] its place, if that is not the last
 * @returns {Shown}
 */
function readyToAdd(plan, stretch, index) {
  const { kind, holes } = stretch;
  const place = index !== undefined && plan.stretches[index] &&
    t("It goes in before {part}.", { part: partName(plan, index) });
  if (kind === "jump") {
    const hint = jumpOf(stretch);
    const text = sentences(t("That is a single jump."), place);
    return { message: { text, spoken: `${text} ${jumpText(hint)}.` }, marks: { hint } };
  }
  const { helper } = wayToPlay(plan.history[index ?? -1] ?? plan.leftOver, stretch) ?? {};
  const name =
    { three: t("That is a Three."), six: t("That is a Six."), ell: t("That is an L.") }[kind];
  const lack = {
    three: t("That is a Three, with no helper yet."),
    six: t("That is a Six, with no helper yet."),
    ell: t("That is an L, with no helper yet."),
  }[kind];
  const marked = t("Marked: {holes}.", { holes: listed(holes) });
  if (!helper) {
    const text = sentences(lack, helperRule(kind));
    return { message: { text, spoken: sentences(marked, text) } };
  }
  return {
    message: {
      text: sentences(name, place || t("Its helper has the diamond.")),
      spoken: sentences(marked, name, helperText(helper), place),
    },
    marks: { helper },
  };
}

/**
 * @param {DrawnPlan} plan
 * @param {number} index
 * @returns {Shown}
 */
function chosen(plan, index) {
  const advice = t("Play it earlier or later, or take it away.");
  /** @param {string} part */
  const textFor = (part) => sentences(t("You have chosen {part}.", { part }), advice);
  return {
    message: { text: textFor(partName(plan, index)), spoken: textFor(stretchTitle(plan, index)) },
    focus: index,
  };
}

/**
 * @param {DrawnPlan} plan
 * @param {number} count how many stretches have been played
 * @returns {Shown}
 */
function stepping(plan, count) {
  const [position, next, way] = [plan.history[count], plan.stretches[count], plan.ways[count]];
  const n = position.pegs.size;
  const now = count
    ? tn("After {part}, {n} peg is left.", "After {part}, {n} pegs are left.", {
      part: partName(plan, count - 1),
      n,
    })
    : t("This is the start.");
  if (!next) return { message: { text: now }, position };
  const text = way
    ? t("Next comes {part}.", { part: partName(plan, count) })
    : verdictText(plan, { result: "no-helper" });
  const spoken = way && t("Next comes {part}.", { part: stretchTitle(plan, count) });
  return {
    message: {
      text: sentences(now, text),
      spoken: sentences(now, spoken ?? text, way?.helper && helperText(way.helper)),
    },
    marks: { helper: way?.helper ?? [] },
    position,
    focus: count,
    isFaulty: !way,
  };
}

/**
 * For a block with no helper, the board shows the position before it. For a block that loses the win,
 * it shows the position after it.
 * @param {DrawnPlan} plan
 * @param {import("./verdict.js").Verdict} verdict
 * @param {Step} step
 * @returns {Shown}
 */
function checked(plan, verdict, step) {
  const [{ result, culprit }, text] = [verdict, verdictText(plan, verdict)];
  if (result === "won") {
    const won = !step.isPlayedNext && step.won || text;
    return { message: { text: won, tone: "won" }, marks: { winner: [...plan.end.pegs] } };
  }
  if (culprit === undefined) return { message: { text } };
  const position = plan.history[culprit + 1] ?? plan.end;
  return { message: { text, tone: "bad" }, position, focus: culprit, isFaulty: true };
}

/**
 * @param {DrawnPlan} plan
 * @param {Screen & {name: "hinted"}} screen
 * @returns {Shown}
 */
function hinted(plan, { advice, isWhole }) {
  const { index } = advice;
  if (advice.action !== "add") {
    const part = partName(plan, index);
    const change = advice.action === "move"
      ? t("Play {part} earlier, before {other}.", { part, other: partName(plan, advice.before) })
      : t("Take {part} away.", { part });
    const text = isWhole ? change : t("Think again about {part}.", { part });
    return { message: { text }, focus: index };
  }
  const [{ stretch }, position] = [advice, positionAt(plan, index)];
  const place = plan.stretches[index] &&
    t("Something is missing before {part}.", { part: partName(plan, index) });
  if (isWhole) {
    const { message, marks } = readyToAdd(plan, stretch, index);
    const text = t("This fits your plan: {name}.", { name: kindName(stretch) });
    return {
      message: { text: sentences(place, text), spoken: sentences(text, message.spoken) },
      marks,
      position,
    };
  }
  const { board, board: { holes, points } } = plan.start;
  const middle = [0, 1].map((axis) =>
    stretch.holes.reduce((sum, hole) => sum + points[hole][axis], 0) / stretch.holes.length
  );
  const lit = holes.filter((hole) =>
    Math.hypot(points[hole][0] - middle[0], points[hole][1] - middle[1]) <= HINT_REACH
  );
  const jumpNote = stretch.kind === "jump" && t("A single jump helps there.");
  const text = sentences(place, regionText(regionAt(board, middle)), !place && jumpNote);
  return { message: { text }, lit, position };
}
