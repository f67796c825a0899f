// Runs one of Practice's functions for the Python tests. The arguments are its name, and a JSON
// list of what to give it. The result is printed as JSON.

import { Goal } from "../../static/js/core/goal.js";
import { readLink } from "../../static/js/core/link.js";
import { Position } from "../../static/js/core/position.js";
import { ROUND_LENGTH } from "../../static/js/core/practice/round.js";
import { pickFrom } from "../../static/js/core/random.js";
import {
  freshEnding,
  linkToFreshEnding,
  patternOf,
} from "../../static/js/learn/practice/fresh-endings.js";
import { strandedHoles } from "../../static/js/learn/practice/short-reason.js";
import { ENGLISH, seededRandom } from "./helpers.js";
import { career } from "./simulated-players.js";

const draw = seededRandom(19);
const random = () => draw(2 ** 31) / 2 ** 31;
const at = (pegs) => new Position(ENGLISH, pegs);

const FUNCTIONS = {
  endings: (board, levels) =>
    levels.map((level) => {
      const { opening, start, solution } = freshEnding(board, level, random);
      return { level, opening, pegs: [...start.pegs], solution };
    }),

  /** The pegs of each ending in a round that stays at one level. */
  round(board, level) {
    const [boards, starts] = [new Map([[board.id, board]]), []];
    while (starts.length < ROUND_LENGTH) {
      const link = linkToFreshEnding(board, level, random, starts.map(patternOf));
      starts.push(readLink(boards, link).start);
    }
    return starts.map(({ pegs }) => [...pegs]);
  },

  reasons: (cases) =>
    cases.map(([before, after, target]) =>
      strandedHoles(at(before), at(after), new Goal(null, target))
    ),

  /** Making an ending takes far longer than playing it, so each level's are made once and shared. */
  careers(sights, players, length, endingsPerLevel) {
    const made = {};
    const endingAt = (level) =>
      pickFrom(
        made[level] ??= Array.from(
          { length: endingsPerLevel },
          () => freshEnding(ENGLISH, level, random).start,
        ),
        random,
      );
    return sights.map((sight) =>
      Array.from({ length: players }, () => career(sight, length, endingAt, random))
    );
  },
};

console.log(JSON.stringify(FUNCTIONS[Deno.args[0]](...JSON.parse(Deno.args[1]))));
