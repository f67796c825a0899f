import assert from "node:assert/strict";
import { drawnBoard } from "../../static/js/core/board.js";
import { Goal } from "../../static/js/core/goal.js";
import { checksum, readLink, writeLink } from "../../static/js/core/link.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { isTooLong, readSetLink, writeSetLink } from "../../static/js/core/set-link.js";
import { readBackup, writeBackup } from "../../static/js/store/backup-format.js";
import { planMerge } from "../../static/js/store/merge.js";
import { BOARDS, CROSS, ENGLISH, fakeStorage, fixture, START, storeIn } from "./helpers.js";

const SMALL = drawnBoard("diagonal-3x3-1ff");
const SAMPLE = {
  title: "Classe de CM2 – série 1",
  puzzles: [
    Puzzle.at(CROSS),
    Puzzle.at(new Position(SMALL, ["a1", "b2", "b3"]), new Goal(new Position(SMALL, ["a3"]))),
  ],
};
const LINK = fixture("set-link-1.txt").trim();

const contents = ({ title, puzzles }) => [title, ...puzzles.map(({ key }) => key)];
const numbered = (count) =>
  Array.from({ length: count }, (_, n) => Puzzle.at(Position.fromCode(ENGLISH, `${n + 1}00`)));

Deno.test("a set's link and entry of version 1 open whole", () => {
  assert.deepEqual(contents(readSetLink(BOARDS, LINK)), contents(SAMPLE));
  const store = storeIn(fakeStorage(JSON.parse(fixture("sets-1.json"))));
  assert.deepEqual(store.sets.all().map(contents), [contents(SAMPLE)]);
  assert.deepEqual(store.saves.entry(SAMPLE.puzzles[1]).value.jumps, ["a1-c3"]);
});

Deno.test("any title comes back from a link as it was", () => {
  for (const title of ["a", "<b>&amp;</b> 100% #1 ..", "пасьянс 🎲", "$& {n} it's (ok)!*~"]) {
    assert.equal(readSetLink(BOARDS, writeSetLink({ ...SAMPLE, title })).title, title);
  }
});

Deno.test("a link reads the same when it is wrapped, in capitals, or followed by text", () => {
  const wrapped = (gap) => LINK.match(/.{1,30}/g).join(gap);
  for (const text of [wrapped("\r\n"), wrapped("%20"), LINK.toUpperCase(), `${LINK}). Have fun`]) {
    assert.deepEqual(contents(readSetLink(BOARDS, text)), contents(SAMPLE));
  }
});

Deno.test("a link that is cut anywhere, or has any one character changed, is damaged", () => {
  for (let n = "set1.".length; n < LINK.length; n++) {
    const changed = LINK.slice(0, n) + (LINK[n] === "1" ? "2" : "1") + LINK.slice(n + 1);
    for (const text of [LINK.slice(0, n), changed]) {
      assert.equal(readSetLink(BOARDS, text), "damaged");
    }
  }
});

Deno.test("a link with a right checksum is still refused if its set is none", () => {
  for (
    const fields of [
      "61.english",
      "61.ff",
      "61.nowhere.ff",
      "61.english.0",
      "61.english.7.7",
      "ff.english.7",
    ]
  ) {
    const text = `set1.${fields}.`;
    assert.equal(readSetLink(BOARDS, `${text}.${checksum(text)}`), "damaged", fields);
  }
});

Deno.test("a set at its limits is read, and one past them or from a later release says so", () => {
  const read = (title, count) =>
    readSetLink(BOARDS, writeSetLink({ title, puzzles: numbered(count) }));
  assert.equal(read("x".repeat(60), 30).puzzles.length, 30);
  assert.equal(read("x".repeat(61), 1), "too large");
  assert.equal(read("x", 31), "too large");
  assert.equal(readSetLink(BOARDS, "set2.anything"), "newer");
});

Deno.test("a game on a drawn board comes back from its link", () => {
  const { start, goal, jumps } = readLink(BOARDS, writeLink(SAMPLE.puzzles[1], ["a1-c3"]));
  assert.deepEqual([Puzzle.at(start, goal).key, jumps], [SAMPLE.puzzles[1].key, ["a1-c3"]]);
});

function storeWith(sets) {
  const store = storeIn();
  for (const [id, set] of Object.entries(sets)) store.sets.entry(id).write(set);
  return store;
}

Deno.test("a backup's sets are merged with none lost and none doubled", () => {
  const [a, b, c] = numbered(3);
  const set = (title, ...puzzles) => ({ title, puzzles });
  const ours = storeWith({
    1: set("shorter", a),
    2: set("longer", a, b),
    3: set("apart", a, b),
    4: set("same", c),
  });
  const theirs = storeWith({
    1: set("shorter", a, b),
    2: set("longer", a),
    3: set("apart", a, c),
    5: set("same", c),
    6: set("new", b),
  });
  for (const expected of [3, 0]) {
    const { writes, gains } = planMerge(ours, readBackup(writeBackup(theirs.storage)).entries);
    assert.equal(gains.sets, expected);
    ours.storage.writeAll(writes);
  }
  const all = [
    set("shorter", a, b),
    set("longer", a, b),
    set("apart", a, b),
    set("apart", a, c),
    set("same", c),
    set("new", b),
  ];
  assert.deepEqual(ours.sets.all().map(contents).sort(), all.map(contents).sort());
});

Deno.test("a set of a later release stops a restore, and a damaged one keeps what it can", () => {
  assert.equal(planMerge(storeIn(), [["set:1", '{"version":2}']]), "newer");
  const text = JSON.stringify({
    version: 1,
    title: "t",
    puzzles: [7, writeLink(Puzzle.at(START), [])],
  });
  const store = storeIn(fakeStorage({ "peg-solitaire:set:1": text }));
  const entry = store.sets.entry("1");
  entry.write(entry.value);
  assert.equal(entry.value.puzzles.length, 1);
  assert.equal(store.storage.read(store.storage.keys("aside:")[0]), text);
});

Deno.test("a title's limit counts characters as people do", () => {
  const segmenter = new Intl.Segmenter();
  for (const one of ["a", "語", "e\u0301", "😀", "👍🏽", "🇫🇷", "👩‍👩‍👧‍👦", "🏳️‍🌈", "1️⃣", "की", "ก็"]) {
    assert.equal([...segmenter.segment(one.repeat(60))].length, 60, one);
    assert.deepEqual([isTooLong(one.repeat(60)), isTooLong(one.repeat(61))], [false, true], one);
  }
  assert.ok(isTooLong("a" + "\u0301".repeat(5000)));
  const title = "👍🏽".repeat(60);
  assert.equal(readSetLink(BOARDS, writeSetLink({ ...SAMPLE, title })).title, title);
  assert.equal(storeWith({ 1: { ...SAMPLE, title } }).sets.read("1").title, title);
});

Deno.test("a set in a backup that cannot be read, or only in part, is counted and set aside", () => {
  const partly = { version: 1, title: "t", puzzles: ["cut", writeLink(Puzzle.at(START), [])] };
  const entries = [["set:1", '{"version":1}'], ["set:2", JSON.stringify(partly)]];
  const ours = storeIn();
  const { writes, gains } = planMerge(ours, entries);
  ours.storage.writeAll(writes);
  assert.deepEqual([gains.sets, gains.damagedSets], [1, 2]);
  const setAside = ours.storage.keys("aside:").map((key) => ours.storage.read(key));
  assert.deepEqual(setAside, entries.map(([, text]) => text));
});

Deno.test("restoring ten times as many sets reads the storage about ten times as often", () => {
  const [few, many] = [20, 200].map((count) => {
    const titled = (word) =>
      storeWith({ ...numbered(count).map((one, n) => ({ title: word + n, puzzles: [one] })) });
    const [ours, theirs] = [titled("ours"), titled("theirs")];
    const { read } = ours.storage;
    let reads = 0;
    ours.storage.read = (key) => (reads++, read.call(ours.storage, key));
    assert.equal(ours.sets.merge(theirs.sets), count);
    return reads;
  });
  assert.ok(many < 11 * few, `${few} reads, and then ${many}`);
});

Deno.test("undoing a removal keeps what another tab has done to the set meanwhile", () => {
  const [a, b, c, d] = numbered(4);
  const sets = storeWith({ 1: { title: "before", puzzles: [a, b, c] } }).sets;
  const undo = sets.remove("1", b);
  sets.entry("1").write({ title: "after", puzzles: [a, d] });
  assert.ok(undo());
  assert.deepEqual(contents(sets.read("1")), contents({ title: "after", puzzles: [a, b, d] }));

  const undoInFullSet = sets.remove("1", a);
  sets.entry("1").write({ title: "full", puzzles: numbered(40).slice(10) });
  assert.deepEqual([undoInFullSet(), sets.read("1").puzzles.length], [false, 30]);
});
