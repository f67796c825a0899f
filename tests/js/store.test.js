import assert from "node:assert/strict";
import { Game } from "../../static/js/core/game.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { Entry } from "../../static/js/store/entry.js";
import { DEFAULTS } from "../../static/js/store/settings.js";
import { SafeStorage } from "../../static/js/store/storage.js";
import { Store } from "../../static/js/store/store.js";
import { BOARDS, CROSS, fakeStorage, fixture, OPENING, START, storeIn } from "./helpers.js";

const KEY = "peg-solitaire:score";
const CLASSIC = Puzzle.at(START);

/** A made-up format with three versions. Its field was `n`, then `count`, and is now `counts`. */
const SCORE = {
  migrations: [({ n }) => ({ count: n.valueOf() }), ({ count }) => ({ counts: [count] })],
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

Deno.test("storage of format 1 is read whole, and written back the same", () => {
  const released = JSON.parse(fixture("storage-1.json"));
  const storage = fakeStorage(released);
  const { saves, settings } = storeIn(storage);
  for (const id of ["classic", "figure:cross"]) saves.save(saves.entry(id).read().value);
  settings.choose({});
  // Settings that the stored entry lacks are written with their defaults.
  const key = "peg-solitaire:settings";
  assert.deepEqual(JSON.parse(storage[key]), { ...DEFAULTS, ...JSON.parse(released[key]) });
  assert.deepEqual({ ...storage, [key]: released[key] }, released);
  assert.deepEqual(saves.load(CLASSIC).value.playedJumps, OPENING.slice(0, 3));
});

Deno.test("storage of format 2 is read whole, and only a game with a goal is written in it", () => {
  const released = JSON.parse(fixture("storage-2.json"));
  const storage = fakeStorage(released);
  const { saves } = storeIn(storage);
  const games = saves.ids().map((id) => saves.entry(id).read().value);
  assert.deepEqual(games.map(({ goal, played }) => [goal.holes, played]), [[[], 0], [["d1"], 3]]);
  for (const game of games) saves.save(game);
  assert.deepEqual({ ...storage }, released);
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
  storeIn(storage).settings.choose({ solved: ["classic"] });
  const { music, letterKeys, solved } = JSON.parse(storage["peg-solitaire:settings"]);
  assert.deepEqual([music, letterKeys, solved], [true, true, ["classic"]]);
  assert.equal(Object.keys(storage).length, 1);
});
