import assert from "node:assert/strict";
import { Game } from "../../static/js/core/game.js";
import { afterAnswer } from "../../static/js/core/help.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { readBackup, writeBackup } from "../../static/js/store/backup-format.js";
import { Entry } from "../../static/js/store/entry.js";
import { planMerge } from "../../static/js/store/merge.js";
import { migrate } from "../../static/js/store/migrations.js";
import { SafeStorage } from "../../static/js/store/storage.js";
import { Store } from "../../static/js/store/store.js";
import {
  BLOCKED,
  BOARDS,
  CROSS,
  CROSS_WIN,
  fakeStorage,
  fixture,
  OPENING,
  START,
  storeIn,
} from "./helpers.js";

const KEY = "peg-solitaire:score";
const CLASSIC = Puzzle.at(START);

/** A made-up format with three versions. Its field was `n`, then `count`, and is now `counts`. */
const SCORE = {
  migrations: [({ n }) => ({ count: n.valueOf() }), ({ count }) => ({ counts: [count] })],
  fields: ["counts"],
  read: (stored) => ({ value: stored?.counts ?? null, isIntact: Array.isArray(stored?.counts) }),
  write: (counts) => ({ counts }),
};

function scoreIn(text, room) {
  const storage = fakeStorage(text === null ? {} : { [KEY]: text }, room);
  const safeStorage = new SafeStorage(() => storage);
  return { storage, safeStorage, entry: new Entry(safeStorage, "score", SCORE) };
}

Deno.test("an entry of any older version is migrated, and stored so at the next write", () => {
  for (const text of ['{"version":1,"n":7}', '{"version":2,"count":7}']) {
    const { storage, entry } = scoreIn(text);
    assert.deepEqual([entry.read(), storage[KEY]], [{ value: [7] }, text]);
    entry.write([7, 8]);
    assert.deepEqual({ ...storage }, { [KEY]: '{"version":3,"counts":[7,8]}' });
  }
});

Deno.test("an entry that cannot be read or migrated is set aside before it is replaced", () => {
  for (const text of ["", "{", '{"version":1}', '{"version":0,"counts":[]}', '{"counts":[]}']) {
    for (const replace of [(entry) => entry.write([1]), (entry) => entry.remove()]) {
      const { storage, safeStorage, entry } = scoreIn(text);
      assert.equal(entry.read().fault, "damaged");
      replace(entry);
      assert.notEqual(storage[KEY], text);
      assert.deepEqual(safeStorage.keys("aside:score:").map((key) => safeStorage.read(key)), [
        text,
      ]);
    }
  }
});

Deno.test("with no room to set it aside, a damaged entry is left alone", () => {
  const text = "damaged ".repeat(10);
  const { storage, entry } = scoreIn(text, 100);
  entry.write([1]);
  entry.write([2]);
  assert.deepEqual([storage[KEY], entry.read().value, entry.saveStatus], [text, [2], "unsaved"]);
});

Deno.test("a newer entry is neither written over nor removed", () => {
  const text = '{"version":4,"counts":[9]}';
  const { storage, entry } = scoreIn(text);
  assert.deepEqual(entry.read(), { value: [9], fault: "newer" });
  entry.write([1]);
  assert.deepEqual([entry.read().value, entry.saveStatus], [[1], "outdated"]);
  entry.remove();
  assert.deepEqual({ ...storage }, { [KEY]: text });
});

Deno.test("a removed entry is gone, from the storage and from memory", () => {
  for (const room of [Infinity, 0]) {
    const { storage, safeStorage, entry } = scoreIn(null, room);
    entry.write([1]);
    assert.deepEqual(safeStorage.keys(""), ["score"]);
    entry.remove();
    assert.deepEqual([entry.read(), safeStorage.keys(""), { ...storage }], [
      { value: null },
      [],
      {},
    ]);
  }
});

Deno.test("with storage blocked, or with none, a store works in memory", () => {
  const blocked = () => {
    throw new Error("denied");
  };
  for (const safeStorage of [new SafeStorage(blocked), new SafeStorage()]) {
    const store = new Store(safeStorage, BOARDS);
    store.saves.save(new Game(CLASSIC, { jumps: OPENING }));
    assert.deepEqual(store.saves.load(CLASSIC).value.jumps, OPENING);
    assert.equal(store.saveStatus(CLASSIC), "unsaved");
    store.saves.entry(CLASSIC).remove();
    assert.deepEqual(store.saves.ids(), []);
  }
});

/** The entries of a storage as objects, without their versions. */
const contentsOf = (storage) =>
  Object.fromEntries(
    Object.entries(storage).map(([key, text]) => [key, { ...JSON.parse(text), version: 0 }]),
  );

/** Reads every entry that is stored, and writes it back as the page would. */
function rewriteAll(store) {
  const { saves, records, sets, classicResults, course, settings, answers, practice } = store;
  const entries = [
    ...saves.ids().map((id) => saves.entry(id)),
    ...records.ids().map((id) => records.entry(id)),
    ...sets.ids().map(sets.entry),
    ...[classicResults, course, settings, answers, practice].map(({ entry }) => entry),
  ];
  for (const entry of entries.filter(({ text }) => text !== null)) {
    const { value, fault } = entry.read();
    assert.equal(fault, undefined, entry.key);
    entry.write(value);
  }
}

/** A released sample, without the game on a triangle, which these tests' boards lack. */
function sampleOf(name) {
  const entries = Object.entries(JSON.parse(fixture(`${name}.json`)));
  return Object.fromEntries(entries.filter(([key]) => !key.includes("triangle")));
}

const SAMPLES = [
  ...["storage-1", "storage-2", "storage-3", "records-1", "course-1", "sets-1"],
  ...["classic-results-1", "classic-results-2", "practice-1", "practice-2", "answers-1"],
];

Deno.test("a sample of each format is read whole, and written back with all that it held", () => {
  for (const name of SAMPLES) {
    const storage = fakeStorage(sampleOf(name));
    rewriteAll(storeIn(storage));
    const written = contentsOf(storage);
    for (const [key, held] of Object.entries(contentsOf(sampleOf(name)))) {
      // Settings that a sample lacks are written with their defaults.
      const isSettings = key.endsWith(":settings");
      assert.deepEqual(written[key], isSettings ? { ...written[key], ...held } : held, key);
    }
  }
});

Deno.test("a save of format 2 has its goal, and one of format 1 its undone jumps", () => {
  const [first, second] = ["storage-1", "storage-2"].map((name) =>
    storeIn(fakeStorage(sampleOf(name))).saves
  );
  const { playedJumps, jumps } = first.load(CLASSIC).value;
  assert.deepEqual([playedJumps, jumps], [OPENING.slice(0, 3), OPENING.slice(0, 4)]);
  const games = second.ids().map((id) => second.entry(id).read().value);
  assert.deepEqual(games.map(({ goal, played }) => [goal.holes, played]), [[[], 0], [["d1"], 3]]);
});

/** A sample in which every object has a field that this release does not know. */
function withLaterFields(name) {
  const add = (_, value) => value?.constructor === Object ? { ...value, later: [1] } : value;
  return Object.fromEntries(
    Object.entries(sampleOf(name)).map((
      [key, text],
    ) => [key, JSON.stringify(JSON.parse(text, add))]),
  );
}

const countLater = (text) => text.split('"later"').length - 1;

Deno.test("every entry keeps the fields that it does not know, at any depth", () => {
  for (const name of SAMPLES) {
    const [before, storage] = [withLaterFields(name), fakeStorage(withLaterFields(name))];
    const store = storeIn(storage);
    rewriteAll(store);
    for (const id of store.records.ids()) store.records.note(id, { solved: true, moves: 3 });
    store.classicResults.note(
      store.classicResults.games.map(({ endedAt }) => ({ endedAt, pegs: 1 })),
    );
    for (const key in before) assert.equal(countLater(storage[key]), countLater(before[key]), key);
  }
});

Deno.test("a restored entry brings its unknown fields, even if it is merged with another", () => {
  for (const name of SAMPLES) {
    const theirs =
      readBackup(writeBackup(storeIn(fakeStorage(withLaterFields(name))).storage)).entries;
    const ours = storeIn();
    ours.records.note("classic", { solved: false, pegs: 9 });
    ours.course.markDone("own-1");
    ours.storage.writeAll(planMerge(ours, theirs).writes);
    for (const [key] of theirs) {
      assert.deepEqual(JSON.parse(ours.storage.read(key)).later, [1], key);
    }
  }
});

Deno.test("a result in a set keeps the fields that it does not know", () => {
  const key = "peg-solitaire:set-results:1";
  const storage = fakeStorage({
    [key]: '{"version":1,"results":{"a":{"later":1},"b":{"later":2}}}',
  });
  storeIn(storage).setResults.note("a", { solved: true });
  assert.deepEqual(JSON.parse(storage[key]).results, {
    a: { later: 1, solved: true },
    b: { later: 2, solved: false },
  });
});

Deno.test("an answer of format 1 waits for its own game, and is taken only once", () => {
  const { answers } = storeIn(fakeStorage(sampleOf("answers-1")));
  const cross = new Game(Puzzle.figure("cross", CROSS));
  const areUnaided = [new Game(CLASSIC), cross, cross].map((game) =>
    answers.takeFor(game).reduce(afterAnswer, game).unaided
  );
  assert.deepEqual(areUnaided, [true, false, true]);
});

Deno.test("what 1.2.0 would drop is written in versions that it leaves alone", () => {
  const store = storeIn();
  store.saves.save(new Game(CLASSIC));
  store.classicResults.note([]);
  store.practice.reset();
  const versions = store.storage.entries.map(([key, text]) => [key, JSON.parse(text).version]);
  assert.deepEqual(versions, [["classic-results", 2], ["game:classic", 3], ["practice", 2]]);
});

/** The storage of a player who solved the Cross in 1.0.0, and lost the classic game in 1.1.0. */
const beforeRecords = (unaided) => ({
  ...sampleOf("storage-1"),
  "peg-solitaire:game:classic": JSON.stringify(
    { version: 1, game: { board: "english", jumps: BLOCKED }, played: 6, unaided },
  ),
});

Deno.test("old wins and lost games get their records once, on opening or on restoring", () => {
  const [opened, restored] = [storeIn(fakeStorage(beforeRecords(true))), storeIn()];
  restored.storage.writeAll(planMerge(restored, opened.storage.entries).writes);
  assert.deepEqual(opened.records.ids(), []);
  migrate(opened);
  for (const { records } of [opened, restored]) {
    assert.deepEqual(records.read("figure:cross"), { solved: true });
    assert.deepEqual(records.read("classic"), { solved: false, pegs: 26, unaidedPegs: 26 });
  }
  opened.records.entry("classic").remove();
  migrate(opened);
  assert.deepEqual(opened.records.ids(), ["figure:cross"]);
});

Deno.test("an old lost game that the player may have been sent gets no record", () => {
  const store = storeIn(fakeStorage(beforeRecords(undefined)));
  migrate(store);
  assert.deepEqual(store.records.ids(), ["figure:cross"]);
});

Deno.test("with no room for the records, they are shown, and the next visit migrates again", () => {
  const used = Object.values(beforeRecords(true)).join("").length;
  const storage = fakeStorage(beforeRecords(true), used + 20);
  const store = storeIn(storage);
  migrate(store);
  assert.ok(store.records.read("figure:cross").solved);
  assert.equal(storage["peg-solitaire:store"], undefined);
});

Deno.test("the step that was left and the steps that are done do not overwrite each other", () => {
  const { course } = storeIn(fakeStorage(sampleOf("course-1")));
  const { done, left } = course;
  course.noteOpen("keep-3");
  course.markDone("own-1");
  assert.deepEqual([left, course.left, course.done], [undefined, "keep-3", [...done, "own-1"]]);
});

Deno.test("a save with another start is not read as this puzzle's game", () => {
  const { saves } = storeIn(fakeStorage());
  saves.save(new Game(new Puzzle("classic", CROSS)));
  assert.deepEqual(saves.load(CLASSIC), { value: null, fault: "damaged" });
});

Deno.test("a tab can tell whether it or another tab last wrote a save", () => {
  const storage = fakeStorage();
  const [mine, other] = [storeIn(storage).saves, storeIn(storage).saves];
  mine.save(new Game(CLASSIC));
  assert.equal(mine.changedElsewhere(CLASSIC), false);
  other.save(new Game(CLASSIC, { jumps: OPENING }));
  assert.equal(mine.changedElsewhere(CLASSIC), true);
});

Deno.test("an unknown setting is kept, and a missing one takes its default", () => {
  const storage = fakeStorage({ "peg-solitaire:settings": '{"version":1,"music":true}' });
  storeIn(storage).settings.choose({ told: ["sound"] });
  const { music, letterKeys, told } = JSON.parse(storage["peg-solitaire:settings"]);
  assert.deepEqual([music, letterKeys, told], [true, true, ["sound"]]);
  assert.equal(Object.keys(storage).length, 1);
});

/** Runs a task at a moment of time, in a time zone that is this many hours behind UTC. */
function at(time, hoursBehind, task) {
  const [{ now }, { getTimezoneOffset }] = [Date, Date.prototype];
  Date.now = () => Date.parse(time);
  Date.prototype.getTimezoneOffset = () => hoursBehind * 60;
  try {
    return task();
  } finally {
    Date.now = now;
    Date.prototype.getTimezoneOffset = getTimezoneOffset;
  }
}

const openDaily = (store, date) => store.records.noteOpened(Puzzle.daily(date, CROSS));

function solveDaily(store, date) {
  openDaily(store, date);
  store.noteResult(new Game(Puzzle.daily(date, CROSS), { jumps: CROSS_WIN }));
}

Deno.test("a flight that skips a day does not break the streak", () => {
  const store = storeIn();
  at("2027-01-04T21:00-08:00", 8, () => solveDaily(store, "2027-01-04"));
  at("2027-01-06T08:00+11:00", -11, () => {
    for (const date of ["2027-01-06", "2027-01-05"]) solveDaily(store, date);
    assert.equal(store.records.streak(), 3);
  });
});

Deno.test("finishing after midnight and a change of clocks keep the streak", () => {
  const store = storeIn();
  at("2027-03-27T23:50+01:00", -1, () => openDaily(store, "2027-03-27"));
  at("2027-03-28T23:30+02:00", -2, () => {
    for (const date of ["2027-03-27", "2027-03-28"]) solveDaily(store, date);
  });
  const streakAt = (time) => at(time, -2, () => store.records.streak());
  assert.deepEqual(["2027-03-29T23:59+02:00", "2027-03-30T00:01+02:00"].map(streakAt), [2, 0]);
});

Deno.test("tomorrow's puzzle, solved from a friend's link, keeps the streak", () => {
  const store = storeIn();
  at("2027-01-04T10:00Z", 0, () => {
    for (const date of ["2027-01-04", "2027-01-05"]) solveDaily(store, date);
    assert.equal(store.records.streak(), 1);
  });
  at("2027-01-06T10:00Z", 0, () => {
    solveDaily(store, "2027-01-06");
    assert.equal(store.records.streak(), 3);
  });
});
