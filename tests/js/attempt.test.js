import assert from "node:assert/strict";
import { Attempt, HELP } from "../../static/js/core/attempt.js";
import { Plan } from "../../static/js/core/plan.js";
import { BOARDS } from "./helpers.js";

const THREES = ["b4-d4", "c2-c4", "d4-b4", "c6-c4", "e5-c5", "c4-c6"];
const PACKAGES = [
  { kind: "three", block: ["c2", "c3", "c4"], helper: ["b4", "d4"], index: 0, count: 3 },
  { kind: "three", block: ["c5", "d5", "e5"], helper: ["c6", "c4"], index: 3, count: 3 },
];

function attemptAt(shows, packages = true) {
  const game = { board: "english" };
  const step = { id: "opening-1", game, solution: THREES, packages: PACKAGES, shows };
  return Attempt.begin({ steps: [step], packages }, 0, BOARDS);
}

const afterAsking = (attempt, times) =>
  times ? afterAsking(attempt.withMoreHelp(attempt.game()), times - 1) : attempt;

const stagesAsked = (attempt) =>
  [1, 2, 3, 4].map((times) => afterAsking(attempt, times).guidance(attempt.game()).stage);

Deno.test("help goes on from what a step shows, and stops at the jump", () => {
  const { block, helper, jump } = HELP;
  assert.deepEqual(stagesAsked(attemptAt("nothing")), [block, helper, jump, jump]);
  assert.deepEqual(stagesAsked(attemptAt("block")), [helper, jump, jump, jump]);
  assert.deepEqual(stagesAsked(attemptAt("nothing", false)), [helper, jump, jump, jump]);
});

Deno.test("an arrow lasts for one jump, and a helper for one package", () => {
  const attempt = afterAsking(attemptAt("name"), 4);
  const stages = [0, 1, 2, 3].map((n) => attempt.guidance(attempt.game(THREES.slice(0, n))).stage);
  assert.deepEqual(stages, [HELP.jump, HELP.helper, HELP.helper, HELP.name]);
});

Deno.test("on a way of their own, a player is shown nothing unasked", () => {
  const attempt = attemptAt("block");
  const astray = attempt.game(["b4-d4", "c2-c4", "e3-c3"]);
  assert.equal(attempt.knowsWin(astray), false);
  const learnt = attempt.withPlan(new Plan(astray.position, ["e5-e3"]));
  assert.deepEqual(learnt.guidance(astray), { stage: 0, currentPackage: undefined, jump: "e5-e3" });
  assert.equal(learnt.slip(astray).number, 3);
});

Deno.test("the marks follow the player's turn of the plan", () => {
  const attempt = attemptAt("block");
  const { stage, currentPackage, jump } = attempt.guidance(attempt.game(["d2-d4", "f3-d3"]));
  assert.deepEqual([stage, currentPackage.block, jump], [HELP.block, ["d3", "e3", "f3"], "d4-d2"]);
});
