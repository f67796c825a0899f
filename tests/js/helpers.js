// Boards and storage for tests that need no browser and no server.

import { Position } from "../../static/js/core/position.js";
import { SafeStorage } from "../../static/js/store/storage.js";
import { Store } from "../../static/js/store/store.js";

/** Builds a board from a picture of its usual start, where X is a peg and a dot an empty hole. */
export function boardOf(id, ...rows) {
  const at = (x, y) => rows[y]?.[x]?.trim() ? `${"abcdefgh"[x]}${y + 1}` : null;
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => [x, y])).filter((c) => at(...c));
  const lines = cells.flatMap(([x, y]) =>
    [[0, -1], [-1, 0], [1, 0], [0, 1]].map(([dx, dy]) =>
      [0, 1, 2].map((n) => at(x + n * dx, y + n * dy))
    )
  );
  const [middleX, middleY] = [0, 1].map((axis) =>
    cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length
  );
  return {
    id,
    lattice: "square",
    holes: cells.map((cell) => at(...cell)),
    lines: lines.filter((line) => line.every(Boolean)),
    start: cells.filter(([x, y]) => rows[y][x] === "X").map((cell) => at(...cell)),
    points: Object.fromEntries(cells.map(([x, y]) => [at(x, y), [x - middleX, y - middleY]])),
    lost_starts: [],
  };
}

const [ARM, ROW] = ["  XXX", "XXXXXXX"];
export const ENGLISH = boardOf("english", ARM, ARM, ROW, "XXX.XXX", ROW, ARM, ARM);
export const BOARDS = new Map([["english", ENGLISH]]);
export const START = Position.usual(ENGLISH);
export const CROSS = new Position(ENGLISH, ["d2", "c3", "d3", "e3", "d4", "d5"]);
export const CROSS_WIN = ["d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4"];
export const METHOD = [
  "b4-d4 c2-c4 d4-b4 c6-c4 e5-c5 c4-c6",
  "a5-c5 a3-a5 b3-b5 c6-c4 a5-c5 c4-c6",
  "e7-e5 c7-e7 c6-e6 f5-d5 e7-e5 d5-f5",
  "g5-e5 g3-g5 f3-f5 e4-e6 g5-e5 e6-e4",
  "d3-f3 e1-e3 c1-e1 e4-e2 e1-e3 f3-d3 d2-d4",
].flatMap((jumps) => jumps.split(" "));
/** The shortest game that is blocked. */
export const BLOCKED = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5".split(" ");
/** The first ten jumps of Bergholt's solution. */
export const OPENING = "f4-d4 e6-e4 g5-e5 d5-f5 b5-d5 c7-c5 c4-c6 e7-c7 c7-c5 e3-e5".split(" ");

export const fixture = (name) =>
  Deno.readTextFileSync(new URL(`../fixtures/${name}`, import.meta.url));

/** A fake localStorage that holds at most `room` characters, and throws when it is full. */
export function fakeStorage(entries = {}, room = Infinity) {
  const methods = {
    getItem(key) {
      return Object.hasOwn(this, key) ? this[key] : null;
    },
    setItem(key, text) {
      if (Object.values({ ...this, [key]: text }).join("").length > room) throw new Error("full");
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.assign(Object.create(methods), entries);
}

export const storeIn = (storage = fakeStorage()) =>
  new Store(new SafeStorage(() => storage), BOARDS);

/** Returns a generator of random whole numbers below a bound. A seed always gives the same ones. */
export function seededRandom(seed) {
  return (bound) => (seed = seed * 48271 % 2147483647) % bound;
}
