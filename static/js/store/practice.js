// Stores what Practice knows about the player: their mistakes, what they have learnt, and their
// level. docs/formats.md gives the format.

import { isDay, isTime, today } from "../core/dates.js";
import { daysUntilDue, learntCard, mergedCards, tried } from "../core/practice/cards.js";
import { FIRST_LEVEL, standingAfter, TOP_LEVEL } from "../core/practice/level.js";
import { Entry, unchanged } from "./entry.js";
import { isCount } from "./records.js";

/** @import { Card, MistakeCard } from "../core/practice/cards.js" */
/** @import { Json } from "./entry.js" */
/**
 * In each list, the item that was last used comes last.
 * @typedef {object} Stored
 * @property {number} level
 * @property {number} misses
 * @property {number} [resetAt] when Practice was last reset
 * @property {MistakeCard[]} mistakes
 * @property {Card[]} refreshers
 * @property {{day: string, level: number}[]} days the level at the end of each day of practice
 * @property {string[]} games links to the last jumps of the games whose mistakes have been gathered
 * @property {{level: number, link: string}[]} spares fresh endings that were made in advance
 */

/** Play adds to each list only up to this many items. All of them together take under 200 KB. */
const MOST = { mistakes: 1000, refreshers: 100, days: 100, games: 20, spares: 6 };
const LISTS = /** @type {(keyof typeof MOST)[]} */ (Object.keys(MOST));

/** @param {unknown} value */
const isCountOrZero = (value) => value === 0 || isCount(value);

/** @param {unknown} value */
const isLevel = (value) => typeof value === "number" && FIRST_LEVEL <= value && value <= TOP_LEVEL;

/** @param {Json} card */
const isCard = (card) =>
  typeof card?.id === "string" && isTime(card.time) && [card.wait, card.tries].every(isCountOrZero);

/** @type {Record<keyof typeof MOST, (item: Json) => boolean>} */
const IS_ITEM = {
  mistakes: (card) => isCard(card) && typeof card.jump === "string" && isCount(card.target),
  refreshers: (card) => isCard(card) && card.wait > 0,
  days: (item) => isDay(item?.day) && isLevel(item.level),
  games: (link) => typeof link === "string",
  spares: (spare) => isLevel(spare?.level) && typeof spare.link === "string",
};

/** @type {import("./entry.js").Format<Stored>} */
const FORMAT = {
  // Version 2 adds `resetAt`, and its lists may be longer than MOST.
  migrations: [unchanged],
  fields: ["level", "misses", "resetAt", ...LISTS],
  read(stored) {
    const level = isLevel(stored?.level) ? stored.level : FIRST_LEVEL;
    const misses = isCountOrZero(stored?.misses) ? stored.misses : 0;
    const value = /** @type {Stored} */ ({ level, misses });
    if (isTime(stored?.resetAt)) value.resetAt = stored.resetAt;
    let isIntact = level === stored?.level && misses === stored.misses;
    for (const name of LISTS) {
      const listed = Array.isArray(stored?.[name]) ? stored[name] : null;
      value[name] = listed?.filter(IS_ITEM[name]) ?? [];
      isIntact &&= value[name].length === listed?.length;
    }
    return { value, isIntact };
  },
  write: (value) => value,
};

/** Everything is read afresh for each change, so that one tab does not undo another's. */
export class Practice {
  /** @param {import("./storage.js").SafeStorage} storage */
  constructor(storage) {
    this.entry = new Entry(storage, "practice", FORMAT);
  }

  read() {
    return this.entry.value;
  }

  /**
   * A list that is full drops its first items. One that a restore has made longer stays so.
   * @param {(stored: Stored) => Partial<Stored>} changesTo
   */
  change(changesTo) {
    const stored = this.read();
    const changed = { ...stored, ...changesTo(stored) };
    const lists = LISTS.map((name) => [
      name,
      changed[name].slice(-Math.max(MOST[name], stored[name].length)),
    ]);
    this.entry.write({ ...changed, ...Object.fromEntries(lists) });
  }

  /**
   * Adds a game's mistakes. A position that is known already keeps its card.
   * @param {string} game a link to its last jumps
   * @param {MistakeCard[]} found
   */
  noteMistakes(game, found) {
    this.change(({ mistakes, games }) => ({
      mistakes: withNewCards(mistakes, found),
      games: [...new Set([...games, game])],
    }));
  }

  /** @param {Card[]} cards those that are known already are left as they are */
  addRefreshers(cards) {
    this.change(({ refreshers }) => ({ refreshers: withNewCards(refreshers, cards) }));
  }

  /**
   * @param {string} id of a mistake or a refresher
   * @param {boolean} isSuccess
   */
  noteTry(id, isSuccess) {
    /** @type {<T extends Card>(cards: T[]) => T[]} */
    const after = (cards) => [
      ...cards.filter((card) => card.id !== id),
      ...cards.filter((card) => card.id === id).map((card) => tried(card, isSuccess, Date.now())),
    ];
    this.change(({ mistakes, refreshers }) => ({
      mistakes: after(mistakes),
      refreshers: after(refreshers),
    }));
  }

  /**
   * Brings refreshers back by tomorrow, because the player has slipped in them elsewhere.
   * @param {unknown[]} ids
   */
  bringBackSooner(ids) {
    for (const card of this.read().refreshers) {
      if (ids.includes(card.id) && daysUntilDue(card, Date.now()) > 1) this.noteTry(card.id, false);
    }
  }

  /** @param {boolean} isSolved */
  noteEnding(isSolved) {
    this.change((stored) => {
      const standing = standingAfter(stored, isSolved);
      const earlier = stored.days.filter(({ day }) => day !== today());
      return { ...standing, days: [...earlier, { day: today(), level: standing.level }] };
    });
  }

  /**
   * @param {number} level
   * @param {string} [link] that of the ending to keep ready. Without one, the level has none
   */
  setSpare(level, link) {
    this.change(({ spares }) => ({
      spares: [
        ...spares.filter((spare) => spare.level !== level),
        ...link ? [{ level, link }] : [],
      ],
    }));
  }

  /**
   * Forgets the mistakes and the level, and starts the refreshers again. The time is noted, because
   * the mistakes of the saved games would otherwise be gathered again.
   */
  reset() {
    this.change(({ refreshers }) => ({
      level: FIRST_LEVEL,
      misses: 0,
      resetAt: Date.now(),
      mistakes: [],
      days: [],
      refreshers: refreshers.map(({ id }) => learntCard(id, Date.now())),
    }));
  }

  /**
   * Takes in all that another browser has done. The higher level is kept, because one that is too
   * high soon falls.
   * @param {Stored} theirs
   */
  merge(theirs) {
    const ours = this.read();
    this.entry.write({
      resetAt: Math.max(ours.resetAt ?? 0, theirs.resetAt ?? 0) || undefined,
      level: Math.max(ours.level, theirs.level),
      misses: Math.max(ours.misses, theirs.misses),
      mistakes: mergedCards(ours.mistakes, theirs.mistakes),
      refreshers: mergedCards(ours.refreshers, theirs.refreshers),
      days: mergedDays([...ours.days, ...theirs.days]),
      games: [...theirs.games.filter((link) => !ours.games.includes(link)), ...ours.games],
      spares: theirs.level > ours.level ? theirs.spares : ours.spares,
    });
  }
}

/**
 * The cards, followed by those of `others` whose ids are not among them.
 * @template {Card} T
 * @param {T[]} cards
 * @param {T[]} others
 */
export const withNewCards = (cards, others) => [
  ...cards,
  ...others.filter(({ id }) => !cards.some((card) => card.id === id)),
];

/**
 * Each day once, in order, with its highest level.
 * @param {Stored["days"]} days
 */
function mergedDays(days) {
  const sorted = days.toSorted((a, b) => a.day.localeCompare(b.day) || a.level - b.level);
  return sorted.filter(({ day }, n) => day !== sorted[n + 1]?.day);
}
