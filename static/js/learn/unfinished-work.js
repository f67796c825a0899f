// Finds what the player has begun in Learn and not finished, where no lesson of the course shows it: a
// start of their own, a plan's lesson, and a plan on the planning board.

import { writeJumps } from "../core/link.js";
import { partsOf } from "../core/shapes.js";
import { PLANNING_STEP } from "../store/drawn-plans.js";
import { nameOfBoard } from "../ui/boards.js";
import { t, tn } from "../ui/i18n.js";
import { outlineOf, readPlan, stepIdsOf } from "./plan-outline.js";
import { readPlanLink, writePlanLink } from "./planning/plan-link.js";
import { lessonGames } from "./unfinished-games.js";

/** @import { Position } from "../core/position.js" */
/** @import { Store } from "../store/store.js" */
/**
 * @typedef {object} Work
 * @property {string} id what the ids of its steps begin with
 * @property {string} title
 * @property {string} detail tells it from others with the same title
 * @property {Position} start
 * @property {string} path its address, from the site's root
 */

/**
 * Takes a step's id apart, such as "three-2" or "your-start-2:c1". The planning board has no number,
 * because it has just one step.
 * @param {string} id
 */
export function placeOf(id) {
  const [name] = id.split(":");
  const [, lesson = name, number = "1"] = /^(.+)-(\d+)$/.exec(name) ?? [];
  return { lesson, number: Number(number) };
}

/**
 * The end of a step's address, with the jumps that the player has left there.
 * @param {Store} store
 * @param {string} id
 */
export function hashOf(store, id) {
  const jumps = writeJumps(gameIn(store, id)?.playedJumps ?? []);
  return `#${[placeOf(id).number, jumps].filter(Boolean).join(".")}`;
}

/**
 * @param {Store} store
 * @param {string} id
 */
const gameIn = (store, id) => lessonGames(store).entry(`step:${id}`).value;

/**
 * @param {Store} store
 * @returns {Work[]}
 */
export function unfinishedWork(store) {
  const { course: { done, left = "" }, drawnPlans } = store;
  const games = lessonGames(store).ids().map((id) => id.replace("step:", ""));
  const timeOf = (/** @type {string} */ id) => drawnPlans.read(id)?.time ?? 0;
  const drawn = drawnPlans.ids().sort((a, b) => timeOf(b) - timeOf(a));
  const ids = [...new Set([left, ...drawn, ...games, ...done])];
  const links = new Set(ids.flatMap((id) => /^plan\.(.+)-\d+$/.exec(id)?.[1] ?? []));
  return [
    ...ids.filter((id) => id.includes(":")).flatMap((id) => ownStart(store, id) ?? []),
    ...[...links].flatMap((link) => lessonOfPlan(store, link, ids) ?? []),
  ];
}

/**
 * @param {Store} store
 * @param {string} id that of a step whose start the player has chosen
 * @returns {Work | null}
 */
function ownStart(store, id) {
  const stored = store.drawnPlans.read(id);
  const read = readPlanLink(store.boards, stored?.link ?? "");
  const [plan, game] = [typeof read === "string" ? null : read, gameIn(store, id)];
  const start = plan?.start ?? game?.start;
  if (!start || stored?.won) return null;
  const { lesson } = placeOf(id);
  const link = plan || !game?.played ? `/${writePlanLink(plan ?? { start, stretches: [] })}` : "";
  return {
    id,
    title: lesson === PLANNING_STEP ? t("Plan your game") : t("Your own start"),
    detail: startText(start),
    start,
    path: `learn/${lesson}${hashOf(store, id)}${link}`,
  };
}

/**
 * @param {Store} store
 * @param {string} link
 * @param {string[]} ids the steps that the player has been in, with the one that they left first
 * @returns {Work | null}
 */
function lessonOfPlan(store, link, ids) {
  const [plan, { done }] = [readPlan(store.boards, link)?.plan, store.course];
  const steps = plan ? stepIdsOf(plan, link) : [];
  if (!plan || done.includes(steps[steps.length - 1])) return null;
  const begun = ids.find((id) => steps.includes(id) && !done.includes(id));
  const step = begun ?? steps[steps.findLastIndex((id) => done.includes(id)) + 1];
  return {
    id: `plan.${link}`,
    title: t("Learn a plan"),
    detail: [startText(plan.start), outlineOf(partsOf(plan))].filter(Boolean).join(" · "),
    start: plan.start,
    path: `learn/plan${hashOf(store, step)}/${link}`,
  };
}

/** @param {Position} start */
function startText({ board, isFullBoard, empty: [hole], pegs }) {
  const which = isFullBoard
    ? t("{hole} empty", { hole })
    : tn("{n} peg", "{n} pegs", { n: pegs.size });
  return `${nameOfBoard(board)} · ${which}`;
}
