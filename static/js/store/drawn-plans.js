// Stores the plan that the player is drawing in each step, or for each start of the planning board.
// docs/formats.md gives the format.

import { isTime } from "../core/dates.js";
import { Entry } from "./entry.js";

/** The id of the planning board's one step. */
export const PLANNING_STEP = "planning";
const PREFIX = "drawn-plan:";

/** @type {import("./entry.js").Format<{link: string, time: number, won?: true} | null>} */
const FORMAT = {
  migrations: [],
  fields: ["link", "time", "won"],
  read(stored) {
    const isIntact = typeof stored?.link === "string" && isTime(stored.time);
    const { link, time, won } = stored ?? {};
    return { value: isIntact ? { link, time, won } : null, isIntact };
  },
  write: (plan) => plan,
};

export class DrawnPlans {
  #storage;

  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** The ids of the steps that have a plan. */
  ids() {
    return this.#storage.keys(PREFIX).map((key) => key.slice(PREFIX.length));
  }

  /** @param {string} stepId */
  entry(stepId) {
    return new Entry(this.#storage, PREFIX + stepId, FORMAT);
  }
}
