import assert from "node:assert/strict";
import { daysAfter, weekdayOf } from "../../static/js/core/dates.js";
import { Game } from "../../static/js/core/game.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { canYesterdaySaveStreak, merged, streak } from "../../static/js/core/record.js";
import { SafeStorage } from "../../static/js/store/storage.js";
import { Store } from "../../static/js/store/store.js";
import { BOARDS, CROSS, CROSS_WIN, fakeStorage, fixture } from "./helpers.js";

const onTime = (day) => ({ solved: true, day, zone: 0 });
const streakOf = (records) => streak("2027-03-10", (date) => records[date] ?? { solved: false });

Deno.test("days go on over months, years and changes of the clocks", () => {
  const days = ["2027-03-27", "2027-10-31", "2027-12-31", "2028-02-28"];
  const next = ["2027-03-28", "2027-11-01", "2028-01-01", "2028-02-29"];
  assert.deepEqual(days.map((day) => daysAfter(day, 1)), next);
  assert.deepEqual(["2026-12-21", "2026-12-27"].map(weekdayOf), [1, 7]);
});

Deno.test("a day counts if it was begun on its date and solved by the end of the next", () => {
  const before = { "2027-03-07": onTime("2027-03-07"), "2027-03-08": onTime("2027-03-09") };
  const withYesterday = (record) => streakOf({ ...before, "2027-03-09": record });
  assert.equal(withYesterday(onTime("2027-03-10")), 3);
  assert.equal(withYesterday({ solved: false, zone: 0 }), 2);
  assert.equal(withYesterday({ solved: true, day: "2027-03-10" }), 0);
  assert.equal(withYesterday({ solved: false }), 0);
  assert.equal(
    streakOf({ "2027-03-08": onTime("2027-03-10"), "2027-03-09": onTime("2027-03-09") }),
    1,
  );
  assert.equal(
    streakOf({ "2027-03-10": onTime("2027-03-10"), "2027-03-11": onTime("2027-03-11") }),
    2,
  );
});

Deno.test("a streak does not reach over a day that is only opened, but that day can save it", () => {
  const days = { "2027-03-08": onTime("2027-03-08"), "2027-03-09": { solved: false, zone: 0 } };
  const canSave = (records) =>
    canYesterdaySaveStreak("2027-03-10", (date) => records[date] ?? { solved: false });
  assert.equal(streakOf({ ...days, "2027-03-10": onTime("2027-03-10") }), 1);
  assert.deepEqual([days, { ...days, "2027-03-08": undefined }].map(canSave), [true, false]);
  assert.ok(!canSave({ ...days, "2027-03-09": undefined }));
});

Deno.test("a day that was solved early counts once its date has come", () => {
  const early = { solved: true, day: "2027-03-08" };
  const days = { "2027-03-08": onTime("2027-03-08"), "2027-03-09": early, "2027-03-10": early };
  assert.equal(streakOf(days), 3);
  assert.equal(streakOf({ ...days, "2027-03-11": early }), 3);
});

Deno.test("two records give the first day, the fewest moves and pegs, and any win without help", () => {
  const early = {
    solved: true,
    day: "2027-01-01",
    moves: 9,
    unaided: true,
    pegs: 4,
    unaidedPegs: 4,
  };
  const late = { solved: true, day: "2027-02-01", moves: 7, unaided: false, pegs: 2 };
  const best = { ...early, moves: 7, pegs: 2, zone: undefined };
  assert.deepEqual([merged(early, late), merged(late, early)], [best, best]);
  assert.equal(merged({ solved: false }, late).day, "2027-02-01");
});

Deno.test("a game is still marked as helped after it is saved, restarted and brought back", () => {
  const { saves } = new Store(new SafeStorage(), BOARDS);
  const puzzle = Puzzle.at(CROSS);
  const reloaded = (game) => (saves.save(game), saves.load(puzzle).value);
  const helped = reloaded(reloaded(new Game(puzzle).helped()).play(CROSS_WIN[0]));
  const afresh = reloaded(reloaded(helped.restart()).play(CROSS_WIN[0]));
  const games = [helped, afresh, afresh.bringBack(), new Game(puzzle, { jumps: [CROSS_WIN[0]] })];
  assert.deepEqual(games.map((game) => game.unaided), [false, true, false, false]);
});

Deno.test("a puzzle counts once, whether it was won as it is, shared or restored", () => {
  const store = new Store(new SafeStorage(), BOARDS);
  const withCopies = (puzzle) => {
    const shared = puzzle.shared(CROSS_WIN.slice(0, 1), 1);
    return [shared, puzzle.restored(1), shared.restored(2), puzzle];
  };
  const counts = [Puzzle.figure("cross", CROSS), Puzzle.at(CROSS)].flatMap(withCopies).map(
    (puzzle) => {
      store.noteRecord(new Game(puzzle, { jumps: CROSS_WIN }));
      return store.countPuzzles(store.records.ids());
    },
  );
  assert.deepEqual(counts, [1, 1, 1, 1, 2, 2, 2, 2]);
});

Deno.test("records of format 1 are read whole", () => {
  const storage = fakeStorage(JSON.parse(fixture("records-1.json")));
  const { records } = new Store(new SafeStorage(() => storage), BOARDS);
  assert.deepEqual(records.read("figure:cross"), {
    solved: true,
    day: "2027-01-05",
    moves: 5,
    unaided: true,
  });
  assert.deepEqual(records.read("daily:2027-01-05"), { solved: false, zone: -60 });
});
