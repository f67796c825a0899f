import assert from "node:assert/strict";
import { Game } from "../../static/js/core/game.js";
import { Library } from "../../static/js/core/library.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { readBackup, writeBackup } from "../../static/js/store/backup-format.js";
import { planMerge } from "../../static/js/store/merge.js";
import { SafeStorage } from "../../static/js/store/storage.js";
import { Store } from "../../static/js/store/store.js";
import {
  BOARDS,
  CROSS,
  ENGLISH,
  fakeStorage,
  fixture,
  OPENING,
  seededRandom,
  START,
  storeIn,
} from "./helpers.js";

const RELEASED = fixture("backup-1.json");

function restore(store, text, open) {
  const { writes, gains } = planMerge(store, readBackup(text).entries, { open });
  assert.ok(store.storage.writeAll(writes));
  return gains;
}

function randomStore(random) {
  const store = storeIn();
  for (const puzzle of [Puzzle.at(START), Puzzle.figure("cross", CROSS)]) {
    let game = new Game(puzzle);
    for (let n = random(9); n > 0; n--) {
      game = random(5) ? game.play(game.legal[random(2)] ?? "") : game.restart();
    }
    store.saves.save(game);
    if (random(2)) store.records.note(puzzle.id, { solved: true, moves: 3 + random(5) });
  }
  store.course.markDone(`jump-${random(3)}`);
  return store;
}

const gamesIn = ({ saves }) => saves.ids().map((id) => saves.entry(id).value);

Deno.test("a backup of format 1 restores all that it holds", () => {
  const store = storeIn();
  assert.deepEqual(restore(store, RELEASED), {
    games: 2,
    copies: 0,
    unreadable: 0,
    records: 1,
    results: 0,
    times: 0,
    secondChances: 0,
    plans: 0,
    steps: 1,
    exercises: 0,
    level: 0,
    sets: 0,
    damagedSets: 0,
    choices: 1,
  });
  const butSettings = (entries) => entries.filter(([key]) => key !== "settings");
  assert.deepEqual(butSettings(store.storage.entries), butSettings(readBackup(RELEASED).entries));
  assert.equal(store.settings.read().coach, true);
});

Deno.test("a backup keeps every entry exactly, even a damaged one or one that is not ASCII", () => {
  const entries = [["aside:game:classic:1", '{"é😀\n'], ["aside:x:2", '"quoted"'], [
    "aside:y:3",
    "{ }",
  ]];
  const text = writeBackup(SafeStorage.of(entries));
  assert.match(text, /^[\n -~]+$/);
  assert.deepEqual(readBackup(text).entries, entries);
});

Deno.test("merging loses no game, record or step of either side, and a second time adds nothing", () => {
  const random = seededRandom(11);
  let copies = 0;
  for (let round = 0; round < 150; round++) {
    const [ours, theirs] = [randomStore(random), randomStore(random)];
    if (round % 3 === 0) restore(theirs, writeBackup(randomStore(random).storage));
    if (round % 4 === 0) restore(ours, writeBackup(randomStore(random).storage));
    const [games, steps] = [[ours, theirs].flatMap(gamesIn), [
      ...ours.course.done,
      ...theirs.course.done,
    ]];
    const moves = [ours, theirs].map((side) => side.records.read("classic").moves ?? Infinity);
    copies += restore(ours, writeBackup(theirs.storage)).copies;

    const listed = gamesIn(ours).map(({ puzzle, jumps }) => `${puzzle.origin.id} ${jumps}`);
    for (const { puzzle, jumps } of games) {
      assert.ok(listed.some((line) => line.startsWith(`${puzzle.origin.id} ${jumps}`)));
    }
    const kept = gamesIn(ours).flatMap(({ puzzle, jumps, replaced }) =>
      [jumps, replaced?.jumps ?? []].map((list) => `${puzzle.origin.id} ${list}`)
    );
    for (const { puzzle, jumps, replaced } of games) {
      for (const list of [jumps, replaced?.jumps ?? []]) {
        assert.ok(kept.some((line) => line.startsWith(`${puzzle.origin.id} ${list}`)));
      }
    }
    assert.deepEqual(new Set(ours.course.done), new Set(steps));
    assert.equal(ours.records.read("classic").moves ?? Infinity, Math.min(...moves));
    assert.deepEqual(planMerge(ours, readBackup(writeBackup(theirs.storage)).entries).writes, []);
  }
  assert.ok(copies > 30);
});

Deno.test("scores and classic results merge to the better of both sides, in either order", () => {
  const sides = [
    [{ pegs: 3 }, [{ endedAt: 1, pegs: 6, unaidedPegs: 6 }, { endedAt: 3, pegs: 3 }]],
    [{ pegs: 4, unaidedPegs: 5 }, [{ endedAt: 1, pegs: 4 }, {
      endedAt: 2,
      pegs: 5,
      unaidedPegs: 5,
    }]],
  ];
  for (const order of [sides, sides.toReversed()]) {
    const [ours, theirs] = order.map(([record, results]) => {
      const store = storeIn();
      store.records.note("classic", { solved: false, ...record });
      store.classicResults.note(results);
      return store;
    });
    const backup = writeBackup(theirs.storage);
    const { records, results } = restore(ours, backup);
    assert.deepEqual([records, results], [1, 2]);
    const { solved, pegs, unaidedPegs } = ours.records.read("classic");
    assert.deepEqual([solved, pegs, unaidedPegs], [false, 3, 5]);
    assert.deepEqual(ours.classicResults.games, [
      { endedAt: 1, pegs: 4, unaidedPegs: 6 },
      { endedAt: 2, pegs: 5, unaidedPegs: 5 },
      { endedAt: 3, pegs: 3 },
    ]);
    assert.deepEqual(planMerge(ours, readBackup(backup).entries).writes, []);
  }
});

Deno.test("best times and won second chances merge, and a second chance's game stays behind", () => {
  const sample = storeIn(fakeStorage(JSON.parse(fixture("second-chances-1.json"))));
  const [backup, store] = [writeBackup(sample.storage), storeIn()];
  store.bestTimes.note({ "figure:cross": 9000, classic: 70_000 });
  store.secondChances.noteWon("chance:english:3");
  const gains = [1, 2].map(() => restore(store, backup));
  assert.deepEqual(gains.map(({ times, secondChances }) => [times, secondChances]), [[1, 1], [
    0,
    0,
  ]]);
  assert.deepEqual(store.bestTimes.read(), { "figure:cross": 300, classic: 70_000 });
  assert.deepEqual(store.secondChances.won, ["chance:english:3", "chance:english:114100501"]);
  assert.deepEqual([sample, store].map((each) => each.secondChances.saves.ids().length), [1, 0]);
});

Deno.test("damaged best times and second chances keep what can be read, and are set aside", () => {
  const store = storeIn(fakeStorage({
    "peg-solitaire:best-times": '{"version":1,"times":{"a":5,"b":-1,"c":"7"}}',
    "peg-solitaire:second-chances": '{"version":1,"won":["x",null]}',
  }));
  store.bestTimes.note({ b: 8 });
  store.secondChances.noteWon("y");
  assert.deepEqual([store.bestTimes.read(), store.secondChances.won], [{ a: 5, b: 8 }, ["x", "y"]]);
  assert.equal(store.storage.entries.filter(([key]) => key.startsWith("aside:")).length, 2);
});

Deno.test("a restore brings the step that was left and a drawn plan, unless the player has their own", () => {
  const [ours, theirs, fresh] = [storeIn(), storeIn(), storeIn()];
  for (const [store, step] of [[ours, "six-2"], [theirs, "keep-3"]]) {
    store.course.noteOpen(step);
    store.drawnPlans.entry("blocks-2").write({ link: `drawn before ${step}`, time: 1 });
  }
  for (const [store, step] of [[ours, "six-2"], [fresh, "keep-3"]]) {
    restore(store, writeBackup(theirs.storage));
    assert.equal(store.drawnPlans.entry("blocks-2").value.link, `drawn before ${step}`);
    assert.equal(store.course.left, step);
  }
});

Deno.test("another plan for the same start is counted, and kept beside the player's own, once", () => {
  const [ours, theirs] = [storeIn(), storeIn()];
  ours.drawnPlans.entry("your-start-2:c1").write({ link: "own", time: 1 });
  theirs.drawnPlans.entry("your-start-2:c1").write({ link: "other", time: 2 });
  theirs.drawnPlans.entry("your-start-2:d1").write({ link: "new", time: 3 });
  assert.deepEqual([1, 2].map(() => restore(ours, writeBackup(theirs.storage)).plans), [2, 0]);
  const links = ours.drawnPlans.ids().sort().map((id) => ours.drawnPlans.entry(id).value.link);
  assert.deepEqual(links, ["own", "other", "new"]);
});

Deno.test("a game that the player has only as the one that Restart replaced is still restored", () => {
  const long = new Game(Puzzle.at(START), { jumps: OPENING });
  const short = ["d2-d4", "f3-d3", "e1-e3", "e4-e2"];
  const restarted = short.reduce((game, jump) => game.play(jump), long.restart());
  for (const [own, backedUp] of [[long, restarted], [restarted, long]]) {
    const [ours, theirs] = [storeIn(), storeIn()];
    ours.saves.save(own);
    theirs.saves.save(backedUp);
    const { games, copies } = restore(ours, writeBackup(theirs.storage));
    assert.deepEqual([games, copies], [0, 1]);
    assert.deepEqual(gamesIn(ours).map(({ jumps }) => jumps), [own.jumps, backedUp.jumps]);
  }
});

Deno.test("a position that was set up counts as a game, and a puzzle only opened does not", () => {
  const theirs = storeIn();
  const [setUp, rung] = [["c1", "d1"], ["d2", "d3"]].map((pegs) => new Position(ENGLISH, pegs));
  for (const start of [START, setUp, rung]) theirs.saves.save(new Game(Puzzle.at(start)));
  const rows = [[Puzzle.at(rung).key]];
  const library = new Library(BOARDS, [{ id: "ladder", rows, chapters: [] }]);
  assert.equal(planMerge(storeIn(), theirs.storage.entries, { library }).gains.games, 1);
});

Deno.test("a game that cannot be read is counted and set aside, and replaces nothing", () => {
  const save = (board) =>
    JSON.stringify({ version: 1, game: { board, jumps: ["d2-d4"] }, played: 1 });
  const entries = [
    ["game:classic", save("unknown")],
    ["game:figure:cross", "{cut sho"],
    [`game:${"restored:1:".repeat(6000)}classic`, save("english")],
    [`game:${"shared:x:1:".repeat(6000)}classic`, save("english")],
  ];
  const ours = storeIn();
  ours.saves.save(new Game(Puzzle.at(START), { jumps: OPENING }));
  const { games, unreadable } = restore(ours, writeBackup(SafeStorage.of(entries)));
  assert.deepEqual([games, unreadable], [0, 4]);
  assert.deepEqual(gamesIn(ours).map(({ jumps }) => jumps), [OPENING]);
  const setAside = ours.storage.keys("aside:").map((key) => ours.storage.read(key));
  assert.deepEqual(setAside.sort(), entries.map(([, text]) => text).sort());
  assert.deepEqual(planMerge(ours, entries).writes, []);
});

Deno.test("with too little room, nothing at all is restored", () => {
  const before = JSON.parse(fixture("storage-1.json"));
  const used = Object.values(before).join("").length;
  const outcomes = new Set();
  for (let room = used; room < used + 900; room += 20) {
    const storage = fakeStorage(before, room);
    const store = storeIn(storage);
    const done = store.storage.writeAll(planMerge(store, readBackup(RELEASED).entries).writes);
    if (!done) assert.deepEqual([{ ...storage }, store.storage.held], [before, []]);
    outcomes.add(done);
  }
  assert.equal(outcomes.size, 2);
});

const WITH_TITLES = writeBackup(SafeStorage.of(
  ["Café Müller", "Year 5 Monday", "“A” – b"].map((title, n) => [
    `set:${n}`,
    JSON.stringify({ version: 1, title, puzzles: [] }),
  ]),
));

Deno.test("a backup reads the same after a JSON tool has saved it again", () => {
  const saved = JSON.stringify(JSON.parse(WITH_TITLES), null, "\t");
  assert.ok(saved.includes("Café Müller"));
  for (const text of [saved, saved.replaceAll("\n", "\r\n")]) {
    assert.deepEqual(readBackup(text), readBackup(WITH_TITLES));
  }
});

Deno.test("a backup that a mail program has altered is refused, and not repaired", () => {
  const altered = [
    WITH_TITLES.replace("Year 5 Monday", "Year 5\nMonday"),
    WITH_TITLES.replace(/"([^"]*)"/g, "“$1”"),
    WITH_TITLES.replace(/^/gm, "> "),
  ];
  assert.deepEqual(altered.map(readBackup), ["cut", "cut", "cut"]);
});

Deno.test("a restore keeps every classic result, however many there are", () => {
  const [ours, theirs] = [[1, 300], [301, 900]].map(([first, count]) => {
    const store = storeIn();
    store.classicResults.note(
      [...Array(count).keys()].map((n) => ({ endedAt: first + n, pegs: 5 })),
    );
    return store;
  });
  assert.equal(restore(ours, writeBackup(theirs.storage)).results, 900);
  ours.classicResults.note([{ endedAt: 2000, pegs: 4 }]);
  assert.equal(ours.classicResults.games.length, 1201);
});

Deno.test("a restore leaves the open game as it is, and does not switch its coach on", () => {
  const open = new Game(Puzzle.at(START), { jumps: OPENING.slice(0, 4), unaided: true });
  const [ours, theirs] = [storeIn(), storeIn()];
  ours.saves.save(open);
  theirs.saves.save(new Game(Puzzle.at(START), { jumps: OPENING }));
  theirs.settings.choose({ coach: true, sound: true, warned: true });
  assert.equal(restore(ours, writeBackup(theirs.storage), open).copies, 1);
  assert.deepEqual(gamesIn(ours).map(({ played, unaided }) => [played, unaided]), [
    [4, true],
    [10, false],
  ]);
  const { coach, sound, warned } = ours.settings.read();
  assert.deepEqual({ coach, sound, warned }, { coach: false, sound: true, warned: false });
});

Deno.test("a cut-off backup, a newer one and a text that is none each get their own fault", () => {
  for (let end = RELEASED.indexOf('", "version"'); end < RELEASED.trimEnd().length; end++) {
    assert.equal(readBackup(RELEASED.slice(0, end)), "cut");
  }
  for (const text of ["", "d2-d4", '{"form']) assert.equal(readBackup(text), "not JSON");
  for (const text of ["{}", "[]", "7"]) assert.equal(readBackup(text), "foreign");
  assert.equal(readBackup(RELEASED.replace('"version": 1', '"version": 2')), "newer");
  const { entries } = readBackup(RELEASED.replace('{"version":1,"done"', '{"version":9,"done"'));
  assert.equal(planMerge(storeIn(), entries), "newer");
  assert.equal(planMerge(new Store(SafeStorage.of(entries), BOARDS), []), "outdated");
});

Deno.test("restoring back and forth between two browsers makes no copy of a player's own game", () => {
  const [a, b] = [["d2-d4"], ["f4-d4", "e6-e4"]].map((jumps) => {
    const store = storeIn();
    store.saves.save(new Game(Puzzle.at(START), { jumps }));
    return store;
  });
  for (const [into, from] of [[b, a], [a, b], [b, a], [a, b]]) {
    into.storage.writeAll(planMerge(into, from.storage.entries).writes);
  }
  const gamesIn = ({ saves }) => saves.ids().map((id) => saves.entry(id).value.jumps.join());
  assert.deepEqual(gamesIn(a), ["d2-d4", "f4-d4,e6-e4"]);
  assert.deepEqual(gamesIn(b), ["f4-d4,e6-e4", "d2-d4"]);
});
