import assert from "node:assert/strict";
import { Game } from "../../static/js/core/game.js";
import { ONE_PEG } from "../../static/js/core/goal.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { partsOf, planOf } from "../../static/js/core/shapes.js";
import { slipIn } from "../../static/js/core/slip.js";
import { variantsOf } from "../../static/js/core/variants.js";
import { ENGLISH, METHOD, START } from "./helpers.js";

const PLAN = planOf(START, METHOD);
const PLANS = variantsOf(PLAN, ONE_PEG);

/** The game after `count` jumps of the method, and then these. */
function gameAfter(count, jumps) {
  const game = new Game(Puzzle.at(START), { jumps: [...METHOD.slice(0, count), ...jumps] });
  assert.equal(game.history.length, game.jumps.length + 1, "a jump is illegal");
  return game;
}

Deno.test("a line is cut into its packages", () => {
  const kinds = partsOf(PLAN).map(({ kind }) => kind);
  assert.deepEqual(kinds, ["three", "three", "six", "six", "six", "ell", "home"]);
  assert.deepEqual(PLAN.packages[3].helper, ["f5", "d5"]);
  const parts = partsOf(planOf(START, ["d2-d4", "d5-d3", "b5-d5", "c3-c5", "d5-b5", "f4-d4"]));
  const counted = parts.map(({ kind, count }) => `${count} ${kind}`);
  assert.deepEqual(counted, ["2 jumps", "3 three", "1 jumps"]);
});

Deno.test("a plan goes on from any right order of a package's jumps", () => {
  const { position } = gameAfter(6, ["a5-c5", "c6-c4", "b3-b5"]);
  const rest = PLAN.from(position);
  assert.deepEqual(rest.jumps, ["a3-a5", "a5-c5", "c4-c6", ...METHOD.slice(12)]);
  const places = rest.packages.map(({ index, count }) => [index, count]);
  assert.deepEqual(places, [[0, 3], [3, 6], [9, 6], [15, 6], [21, 1]]);
});

for (
  const [kind, count, jumps, began] of [
    ["corner", 6, "a3-c3", 6],
    ["corner", 12, "c7-c5", 12],
    ["helper", 3, "d6-d4", 3],
    ["helper", 13, "e4-e6", 12],
    ["notBack", 2, "e3-c3", 0],
    ["notBack", 11, "e7-e5", 6],
    ["helperLost", 1, "e4-c4", 0],
    ["helperLost", 4, "b4-d4", 3],
    ["tooSoon", 26, "f3-d3", 24],
    ["early", 6, "e7-e5", 6],
    ["early", 12, "g5-e5", 12],
    ["halfDone", 8, "e2-c2", 6],
    ["stray", 6, "a4-c4", 6],
    ["stray", 6, "e3-e5", 6],
  ]
) {
  Deno.test(`${jumps} after ${count} jumps of the method is the slip "${kind}"`, () => {
    const slip = slipIn(PLANS, gameAfter(count, [jumps]));
    assert.deepEqual([slip.kind, slip.number, slip.began], [kind, count + 1, began]);
  });
}

Deno.test("the slip stays at the jump that left the plan, however many follow", () => {
  const { kind, number, followed } = slipIn(PLANS, gameAfter(12, ["c7-c5", "e7-c7"]));
  assert.deepEqual([kind, number, followed], ["corner", 13, 12]);
});

Deno.test("every jump off the plan is a slip, and no jump on it", () => {
  for (const [count, position] of PLAN.history.entries()) {
    for (const jump of position.legal) {
      const game = gameAfter(count, [jump]);
      const isOnPlan = PLANS.some((plan) => plan.covers(game.position));
      assert.equal(slipIn(PLANS, game)?.jump, isOnPlan ? undefined : jump);
      assert.ok(isOnPlan || jump !== METHOD[count]);
    }
  }
});

Deno.test("the mirrored method is no slip", () => {
  const mirrored = ["b4-d4", "c6-c4", "d4-b4", "c2-c4", "e3-c3", "c4-c2", "a3-c3"];
  assert.equal(slipIn(PLANS, gameAfter(0, mirrored)), null);
});

Deno.test("another corner or helper that clears the same block is no slip", () => {
  const start = new Position(ENGLISH, "a3 b3 a4 b4 a5 b5 c6 c2".split(" "));
  const plans = variantsOf(planOf(start, METHOD.slice(6, 12)), { holes: ["c6"] });
  const jumps = ["a3-c3", "a5-a3", "c2-c4"];
  assert.equal(slipIn(plans, new Game(Puzzle.at(start), { jumps })), null);
});
