// Stores the plan that the player is drawing in each step, or for each start of the planning board.
// docs/formats.md gives the format.

import { isTime } from "../core/dates.js";
import { Entries } from "./entry.js";

/** The id of the planning board's one step. */
export const PLANNING_STEP = "planning";

/** @typedef {{link: string, time: number, won?: true} | null} Stored */

/** @type {import("./entry.js").Format<Stored>} */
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

/** @extends {Entries<Stored>} each has the id of its step */
export class DrawnPlans extends Entries {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    super(storage, "drawn-plan:", FORMAT);
  }
}
