import assert from "node:assert/strict";
import { Goal, ONE_PEG } from "../../static/js/core/goal.js";
import { readLink, writeLink } from "../../static/js/core/link.js";
import { Position } from "../../static/js/core/position.js";
import { daysUntilDue, isDue, learntCard, tried } from "../../static/js/core/practice/cards.js";
import { mistakeExercise, planExercise } from "../../static/js/core/practice/exercises.js";
import { nextCard, ROUND_LENGTH } from "../../static/js/core/practice/round.js";
import { readBackup, writeBackup } from "../../static/js/store/backup-format.js";
import { planMerge } from "../../static/js/store/merge.js";
import { Practice } from "../../static/js/store/practice.js";
import {
  BOARDS,
  CROSS,
  ENGLISH,
  fakeStorage,
  fixture,
  METHOD,
  seededRandom,
  START,
  storeIn,
} from "./helpers.js";

const KEY = "peg-solitaire:practice";
const day = (n) => new Date(2027, 0, 5 + n, 12).getTime();
const mistake = (id, fields) => ({
  id,
  jump: "d3-f3",
  target: 1,
  time: day(0),
  wait: 0,
  tries: 0,
  ...fields,
});
const practiceOf = (store) => new Practice(store.storage);

function restore(store, other) {
  const { writes, gains } = planMerge(store, readBackup(writeBackup(other.storage)).entries);
  assert.ok(store.storage.writeAll(writes));
  return { writes, gains };
}

/** The ids that a round asks, with "ending" for each fresh ending. Every exercise is solved. */
function playRound(cards, now) {
  const exercises = [];
  while (exercises.length < ROUND_LENGTH) {
    const card = nextCard(exercises, cards, now);
    if (card) Object.assign(card, tried(card, true, now));
    exercises.push({ kind: card?.id.includes(":") ? "plan" : "other", id: card?.id ?? "ending" });
  }
  return exercises.map(({ id }) => id);
}

Deno.test("a refresher comes back after a day, then ever later, and after a slip the next day", () => {
  let card = learntCard("six", day(0));
  const asked = [];
  for (let n = 0; n < 70; n++) {
    if (!isDue(card, day(n))) continue;
    asked.push(n);
    card = tried(card, n !== 27, day(n));
  }
  assert.deepEqual(asked, [1, 4, 11, 27, 28, 31, 38, 54]);
});

Deno.test("a success on the day of a slip does not undo it", () => {
  const slipped = tried({ ...learntCard("six", day(0)), wait: 7 }, false, day(7));
  assert.deepEqual(tried(slipped, true, day(7)), { id: "six", time: day(7), wait: 1, tries: 1 });
});

Deno.test("whatever the clock was when a card was tried, it is back within twice its wait", () => {
  for (const error of [-4000, -8, -1, 0, 1, 6, 7, 365, 4000]) {
    const card = { ...learntCard("six", day(error)), wait: 7 };
    const firstDue = [...Array(14).keys()].find((n) => isDue(card, day(n)));
    assert.equal(daysUntilDue(card, day(0)), firstDue);
  }
});

Deno.test("a newcomer's round is five endings, and the latest new mistake comes first", () => {
  assert.deepEqual(playRound({ mistakes: [], refreshers: [] }, day(0)), Array(5).fill("ending"));
  const mistakes = [mistake("old", { wait: 1 }), mistake("earlier"), mistake("latest")];
  assert.deepEqual(
    playRound({ mistakes, refreshers: [learntCard("six", day(0))] }, day(1)),
    ["latest", "six", "ending", "old", "ending"],
  );
});

Deno.test("after a year a round is as long as ever, with one plan, and the rest waits its turn", () => {
  const cards = {
    mistakes: [...Array(9).keys()].map((n) => mistake(`m${n}`, { wait: 3 })),
    refreshers: ["english:d4", "french:c1", "six"].map((id) => learntCard(id, day(0))),
  };
  assert.deepEqual(playRound(cards, day(365)), ["m0", "english:d4", "ending", "m1", "six"]);
  const later = [366, 367, 368, 369].flatMap((n) => playRound(cards, day(n)));
  for (const id of ["m2", "m8", "french:c1"]) assert.ok(later.includes(id), id);
});

Deno.test("a plan to finish is the one plan of its round", () => {
  const cardsOf = (...ids) => ({
    mistakes: [],
    refreshers: ids.map((id) => learntCard(id, day(0))),
  });
  assert.equal(nextCard([{ kind: "ending" }], cardsOf("planning"), day(1)).id, "planning");
  assert.equal(nextCard([{ kind: "plan" }], cardsOf("planning"), day(1)), undefined);
  assert.equal(nextCard([{ kind: "planning" }], cardsOf("english:d4", "six"), day(1)).id, "six");
});

Deno.test("a mistake is first asked as it stood, and later never so, with its goal turned too", () => {
  const start = new Position(ENGLISH, ["c1", "d1", "e2"]);
  const stood = { start, goal: new Goal(new Position(ENGLISH, ["e3"])), jumps: [] };
  const card = mistake(writeLink(stood, []));
  assert.equal(mistakeExercise(card, stood, () => 0.5).link, card.id);
  const links = [...Array(7).keys()]
    .map((n) => mistakeExercise({ ...card, wait: 1 }, stood, () => (n + 0.5) / 7).link);
  assert.equal(new Set([...links, card.id]).size, 8);
  for (const { start, goal } of links.map((link) => readLink(BOARDS, link))) {
    const once = start.after(start.legal[0]);
    assert.ok(goal.isMetBy(once.after(once.legal[0])));
  }
});

Deno.test("a mistake that is its own mirror image still comes back looking different", () => {
  const stood = { start: CROSS, goal: ONE_PEG, jumps: [] };
  const card = mistake(writeLink(stood, []), { wait: 1 });
  for (let n = 0; n < 20; n++) {
    assert.notEqual(mistakeExercise(card, stood, () => n / 20).link, card.id);
  }
});

Deno.test("a plan is asked in turn from its start and from between two of its packages", () => {
  const line = { start: START, goal: ONE_PEG, jumps: METHOD };
  const from = (tries, chance) => planExercise({ id: "p", tries }, line, [line], () => chance).from;
  assert.deepEqual([from(0, 0), from(2, 0.9)], [0, 0]);
  assert.deepEqual([from(1, 0), from(3, 0.5), from(5, 0.9)], [6, 12, 18]);
});

Deno.test("from its start, a plan gives way to the others for that start, turned as it is", () => {
  const lineOf = (pegs, jumps) => ({ start: new Position(ENGLISH, pegs), goal: ONE_PEG, jumps });
  const asked = lineOf(["c3", "d3", "d4"], ["c3-e3"]);
  const learnt = [
    asked,
    lineOf(["c3", "d3", "d4"], ["d4-d2"]),
    lineOf(["c1", "d1", "d4"], ["c1-e1"]),
  ];
  for (let n = 0; n < 8; n++) {
    const { link, others } = planExercise({ id: "p", tries: 0 }, asked, learnt, () => n / 8);
    const [own, ...rest] = [link, ...others].map((each) => readLink(BOARDS, each));
    assert.deepEqual(rest.map(({ start }) => start.key), [own.start.key]);
    assert.ok(own.start.allows(rest[0].jumps[0]) && rest[0].jumps[0].startsWith("d4"));
  }
});

Deno.test("format 1 is read whole", () => {
  const sample = JSON.parse(fixture("practice-1.json"));
  const storage = fakeStorage(sample);
  const practice = practiceOf(storeIn(storage));
  const { level, mistakes, refreshers, days } = practice.read();
  assert.deepEqual([level, mistakes.length, refreshers.length, days.length], [2.5, 2, 2, 1]);
});

Deno.test("a damaged entry keeps what can be read and is set aside, and a newer one is left alone", () => {
  const sample = JSON.parse(JSON.parse(fixture("practice-1.json"))[KEY]);
  const damaged = JSON.stringify({ ...sample, level: "9", mistakes: [null, ...sample.mistakes] });
  const store = storeIn(fakeStorage({ [KEY]: damaged }));
  practiceOf(store).noteEnding(false);
  assert.deepEqual(practiceOf(store).read().mistakes, sample.mistakes);
  assert.deepEqual(store.storage.keys("aside:").map((key) => store.storage.read(key)), [damaged]);

  const newer = fakeStorage({ [KEY]: JSON.stringify({ ...sample, version: 3 }) });
  const before = { ...newer };
  practiceOf(storeIn(newer)).reset();
  assert.deepEqual({ ...newer }, before);
  assert.equal(planMerge(storeIn(), storeIn(newer).storage.entries), "newer");
});

Deno.test("the entry stays under 200 KB, and a mistake in use outlasts those that never came up", () => {
  const store = storeIn();
  const practice = practiceOf(store);
  const longId = (n) => `2.asymmetric.${"f".repeat(12)}.${"f".repeat(12)}..${n}`;
  practice.addRefreshers([...Array(150).keys()].map((n) => learntCard(`${n}`.padEnd(230), day(0))));
  for (let game = 0; game < 30; game++) {
    const found = [...Array(50).keys()].map((n) => mistake(longId(1000 + 50 * game + n)));
    practice.noteMistakes(`english:${game}`, found);
    practice.noteTry(longId(1000), false);
  }
  const ids = practice.read().mistakes.map(({ id }) => id);
  assert.equal(ids.length, 1000);
  assert.ok(ids.includes(longId(1000)) && ids.includes(longId(2499)));
  assert.ok(practice.entry.text.length < 200_000);
});

Deno.test("a restore drops no card, however many there are, and nor does the next try", () => {
  const [ours, theirs] = [[0, 300], [300, 900]].map(([first, count]) => {
    const store = storeIn();
    const numbers = [...Array(count).keys()].map((n) => first + n);
    practiceOf(store).noteMistakes("game", numbers.map((n) => mistake(`${n}`, { time: 1 + n })));
    practiceOf(store).addRefreshers(numbers.slice(0, 80).map((n) => learntCard(`${n}`, day(0))));
    return store;
  });
  ours.storage.writeAll(planMerge(ours, theirs.storage.entries).writes);
  practiceOf(ours).noteTry("0", true);
  const { mistakes, refreshers } = practiceOf(ours).read();
  assert.deepEqual([mistakes.length, refreshers.length], [1200, 160]);
});

Deno.test("merging keeps every card and the higher level, and a second time changes nothing", () => {
  const random = seededRandom(19);
  function randomStore() {
    const store = storeIn();
    const schedule = () => ({ time: day(random(900) - 450), wait: 1, tries: random(4) });
    practiceOf(store).change(() => ({
      level: 1 + random(70) / 4,
      mistakes: ["a", "b", "c", "d"].filter(() => random(2)).map((id) => mistake(id, schedule())),
      refreshers: ["six", "ell"].filter(() => random(2)).map((id) => ({ id, ...schedule() })),
      days: [1, 2, 3].filter(() => random(2))
        .map((n) => ({ day: `2027-01-0${n}`, level: 1 + random(9) })),
    }));
    return store;
  }
  const cardsOf = ({ mistakes, refreshers }) => [...mistakes, ...refreshers];
  for (let n = 0; n < 100; n++) {
    const [ours, theirs] = [randomStore(), randomStore()];
    const sides = [ours, theirs].map((store) => practiceOf(store).read());
    restore(ours, theirs);
    const after = practiceOf(ours).read();
    assert.equal(after.level, Math.max(sides[0].level, sides[1].level));
    for (const { id, tries } of sides.flatMap(cardsOf)) {
      assert.equal(
        cardsOf(after).filter((card) => card.id === id && card.tries >= tries).length,
        1,
      );
    }
    for (const { day, level } of sides.flatMap(({ days }) => days)) {
      assert.ok(after.days.find((each) => each.day === day).level >= level);
    }
    const { writes, gains } = restore(ours, theirs);
    assert.deepEqual([writes, gains.exercises, gains.level], [[], 0, 0]);
  }
});
