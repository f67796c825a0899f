import assert from "node:assert/strict";
import { Game } from "../../static/js/core/game.js";
import { ONE_PEG } from "../../static/js/core/goal.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { BLOCKED, BOARDS, CROSS, CROSS_WIN, ENGLISH, OPENING, START, storeIn } from "./helpers.js";

const NEW_GAME = new Game(Puzzle.at(START));
const afterJumps = (jumps, game = NEW_GAME) => jumps.reduce((game, jump) => game.play(jump), game);

Deno.test("the first jumps reach the published numbers of positions (OEIS A335656)", () => {
  let level = [START];
  for (const count of [4, 12, 60, 296, 1338]) {
    const next = level.flatMap((position) => position.legal.map((jump) => position.after(jump)));
    level = [...new Map(next.map((position) => [position.key, position])).values()];
    assert.equal(level.length, count);
  }
});

Deno.test("one peg is a win, and several that cannot jump are blocked", () => {
  assert.equal(afterJumps(CROSS_WIN, new Game(Puzzle.at(CROSS))).status, "won");
  assert.equal(afterJumps(BLOCKED).status, "blocked");
  assert.deepEqual([NEW_GAME.status, ONE_PEG.jumpsFrom(START)], ["playing", 31]);
});

Deno.test("a legal jump returns a new game, and an illegal one returns the same game", () => {
  assert.equal(NEW_GAME.play("d2-d4").position.pegs.size, 31);
  assert.deepEqual([NEW_GAME.jumps, NEW_GAME.play("d1-d3") === NEW_GAME], [[], true]);
});

Deno.test("replaying the undone jump keeps the later ones for Redo, and another jump drops them", () => {
  const undone = afterJumps(OPENING).seek(0);
  assert.deepEqual(undone.play("f4-d4").jumps, OPENING);
  assert.deepEqual(undone.play("d2-d4").jumps, ["d2-d4"]);
});

Deno.test("Restart keeps the game that it replaces, with its Redo", () => {
  const back = afterJumps(OPENING).seek(4).restart().restart().bringBack();
  assert.deepEqual([back.jumps, back.played], [OPENING, 4]);
});

Deno.test("taking back a Restart brings back all of the game, even after a reload", () => {
  const { saves } = storeIn();
  const lost = afterJumps(BLOCKED).withTimes({ endedAt: 5, time: 6 });
  for (const game of [lost, lost.helped(), lost.helped().replayEnding({ from: 5, target: 2 })]) {
    saves.save(game.restart());
    assert.deepEqual({ ...saves.load(game.puzzle).value.bringBack(), puzzle: 0 }, {
      ...game,
      puzzle: 0,
    });
  }
});

Deno.test("Restart at the start forgets the help that was had, and loses no game", () => {
  const undone = afterJumps(OPENING).helped().seek(0).restart();
  assert.deepEqual([undone.unaided, undone.jumps, undone.replaced.jumps], [true, [], OPENING]);
  const hinted = undone.helped().restart();
  assert.deepEqual([hinted.unaided, hinted.replaced.jumps], [true, OPENING]);
  assert.equal(hinted.restart(), hinted);
});

Deno.test("the jump between two positions is found only if they are one jump apart", () => {
  const [, one, two] = START.along(OPENING);
  assert.deepEqual([START.jumpTo(one), one.jumpTo(START), START.jumpTo(two)], [
    "f4-d4",
    undefined,
    undefined,
  ]);
});

Deno.test("a start has the id that 1.0.0 saved it under", () => {
  const withoutD1 = new Position(ENGLISH, ENGLISH.holes.filter((hole) => hole !== "d1"));
  const ids = [START, withoutD1, new Position(ENGLISH, ["c1", "e1", "c2"])]
    .map((start) => Puzzle.at(start).id);
  assert.deepEqual(ids, ["classic", "start:english:d1", "custom:english:d"]);
  const { kind, name } = new Puzzle("daily:2027-01-31", CROSS);
  assert.deepEqual([kind, name], ["daily", "2027-01-31"]);
});

Deno.test("restarting after one or two jumps keeps the longer game that was replaced before", () => {
  for (const stray of [["d2-d4"], ["d2-d4", "f3-d3"]]) {
    const astray = afterJumps(stray, afterJumps(OPENING).restart());
    assert.ok(astray.canBringBack);
    assert.deepEqual(astray.restart().bringBack().jumps, OPENING);
    assert.deepEqual(astray.bringBack().bringBack().jumps, stray);
  }
  const meant = ["d2-d4", "f3-d3", "e1-e3"];
  assert.deepEqual(
    afterJumps(meant, afterJumps(OPENING).restart()).restart().bringBack().jumps,
    meant,
  );
});

Deno.test("a shared game is solved only if the player made most of its jumps", () => {
  const cross = Puzzle.figure("cross", CROSS);
  const solved = [0, 2, 3, 5].map((count) => {
    const { id } = cross.shared(CROSS_WIN.slice(0, count), 1);
    const game = new Game(new Puzzle(id, CROSS), { jumps: CROSS_WIN });
    assert.deepEqual([game.sharedJumpCount, game.puzzle.origin.id], [count, "figure:cross"]);
    return game.isSolved;
  });
  assert.deepEqual(solved, [true, true, false, false]);
});

Deno.test("only an exact goal's own position wins, and that ends the game", () => {
  const towards = (goal) => new Game(Puzzle.of(BOARDS, { ...CROSS.game(), goal }));
  assert.equal(afterJumps(CROSS_WIN, towards(["d4"])).status, "won");
  assert.equal(afterJumps(CROSS_WIN, towards(["d1"])).status, "blocked");
  const early = afterJumps(CROSS_WIN, towards(["d2", "c3", "d3", "f3"]));
  assert.deepEqual([early.status, early.played, early.legal], ["won", 2, []]);
  for (const goal of [[], ["a1"], ["d4", "d4"], "d4"]) {
    assert.equal(Puzzle.of(BOARDS, { board: "english", goal }), null);
  }
});

Deno.test("jumps by one peg are one move", () => {
  assert.deepEqual(afterJumps(OPENING).moves.slice(6), ["c4-c6", "e7-c7-c5", "e3-e5"]);
  assert.deepEqual(NEW_GAME.moves, []);
});
