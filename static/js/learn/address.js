// Keeps the open step and its jumps in the page's address, as in "#2.b4d4c2c4". A reload or a
// change of language then comes back to the same position. If there is a plan, which the lesson is
// made of or the player has drawn, its link follows after a slash.

import { jumpsIn, writeJumps } from "../core/link.js";
import { setHash } from "../ui/places.js";

/** The link of the plan that the address holds. It is empty if there is none. */
export const addressedPlan = () => location.hash.split("/")[1] ?? "";

/**
 * The step and the jumps that the address names. If it names none, the first step that is not done.
 * @param {import("../core/attempt.js").Lesson} lesson
 * @param {string[]} done
 */
export function addressedStep({ steps }, done) {
  const [number, written = ""] = location.hash.slice(1).split("/")[0].split(".");
  if (steps[Number(number) - 1]) return { index: Number(number) - 1, jumps: jumpsIn(written) };
  return { index: Math.max(0, steps.findIndex(({ id }) => !done.includes(id))), jumps: [] };
}

/**
 * @param {number} index
 * @param {string[]} jumps
 * @param {string} link of the plan, if there is one
 */
export function keepInAddress(index, jumps, link) {
  const place = [index + 1, writeJumps(jumps)].filter(Boolean).join(".");
  setHash(`#${[place, link].filter(Boolean).join("/")}`);
}
