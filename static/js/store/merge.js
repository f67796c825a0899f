// Merges entries, such as those of a backup, into the player's store. Neither side loses progress.

import { merged } from "../core/record.js";
import { isBackedUp } from "./backup-format.js";
import { begunGames } from "./begun-games.js";
import { migrate } from "./migrations.js";
import { DEFAULTS } from "./settings.js";
import { SafeStorage } from "./storage.js";
import { Store } from "./store.js";

/** @import { Game } from "../core/game.js" */
/** @import { Library } from "../core/library.js" */

/**
 * Works out what a merge would change: the keys and texts to write, and the gains to tell the player
 * of beforehand. Nothing is stored until the caller makes the writes.
 *
 * An entry from a later release makes a merge impossible. The result is then "newer" if that entry
 * is among the incoming ones, and "outdated" if it is in the player's store.
 * @param {Store} store
 * @param {[string, string][]} entries
 * @param {{library?: Library | null, open?: Game}} [page] `open` is the game that is being played.
 *   Once it is begun, a merge changes neither its position nor what it has earned
 */
export function planMerge(store, entries, { library = null, open } = {}) {
  const [ours, theirs] = [store.storage.entries, entries].map((side) =>
    new Store(SafeStorage.of(side), store.boards)
  );
  if (hasNewerEntry(theirs)) return "newer";
  if (hasNewerEntry(store)) return "outdated";

  migrate(theirs);

  const hasBegun = begunGames(ours.saves, ours.saves.ids(), library).length > 0;
  const gains = {
    ...mergeGames(ours, theirs, library, open?.jumps.length ? open : undefined),
    records: mergeRecords(ours, theirs),
    plans: mergeDrawnPlans(ours, theirs),
    ...mergeSets(ours, theirs),
    choices: mergeSettings(ours, theirs, hasBegun),
    ...mergeProgress(ours, theirs),
  };
  singlesOf(ours).forEach((entry, n) => entry.takeUnknownFieldsOf(singlesOf(theirs)[n]));
  // Copy whatever else is new here, such as damaged entries that were set aside.
  const handled = new Set([theirs.saves, theirs.sets].flatMap(entriesIn).map(({ key }) => key));
  for (const [key, text] of entries.filter(([key]) => isBackedUp(key) && !handled.has(key))) {
    if (ours.storage.read(key) === null) ours.storage.write(key, text);
  }
  const writes = ours.storage.entries.filter(([key, text]) => text !== store.storage.stored(key));
  return { writes, gains };
}

/**
 * The entries that a store has only one of.
 * @param {Store} store
 */
const singlesOf = ({ classicResults, bestTimes, secondChances, course, practice, settings }) =>
  [classicResults, bestTimes, secondChances, course, practice, settings].map(({ entry }) => entry);

/** @param {Store["saves" | "records" | "drawnPlans" | "sets" | "setResults"]} kind */
const entriesIn = (kind) => kind.ids().map((id) => kind.entry(id));

/** @param {Store} store */
function hasNewerEntry(store) {
  const { saves, records, drawnPlans, sets, setResults } = store;
  const others = [saves, records, drawnPlans, sets, setResults].flatMap(entriesIn);
  return [...singlesOf(store), ...others].some(({ saveStatus }) => saveStatus === "outdated");
}

/**
 * A save that is new here is copied as it is. One that cannot be read is only set aside. This counts
 * the games that are new or continue the player's own, and the copies that are kept beside those.
 * @param {Store} ours
 * @param {Store} theirs
 * @param {Library | null} library
 * @param {Game} [open]
 */
function mergeGames(ours, theirs, library, open) {
  const gains = { games: 0, copies: 0, unreadable: 0 };
  for (const id of theirs.saves.ids()) {
    const [own, entry] = [ours.saves.entry(id), theirs.saves.entry(id)];
    if (own.text === entry.text) continue;
    const { value: game, fault } = entry.read();
    const isBegun = begunGames(theirs.saves, [id], library).length > 0;
    if (game && !fault && isCopyOfOwn(game, ours)) continue;
    if (game && own.text === null) {
      ours.storage.write(entry.key, entry.text);
      if (isBegun) gains.games++;
      continue;
    }
    if (fault) ours.storage.setAside(entry.key, entry.text);
    const place = game && freeSaveFor(game, ours, theirs, open);
    if (!game) gains.unreadable++;
    else if (place) {
      ours.saves.entry(place).write(game);
      ours.saves.entry(place).takeUnknownFieldsOf(entry);
      if (isBegun) gains[place === game.puzzle ? "games" : "copies"]++;
    }
  }
  return gains;
}

/**
 * Whether a game is a copy that an earlier restore made of one of the player's own. A backup brings
 * it home after it has been to another browser.
 * @param {Game} game
 * @param {Store} ours
 */
const isCopyOfOwn = (game, { saves }) =>
  game.puzzle.kind === "restored" &&
  saves.entry(game.puzzle.restoredFrom).value?.includes(game);

/**
 * The first puzzle id under which a game can be saved without losing another game. Returns null if
 * one of the player's saves already includes this game.
 * @param {Game} game
 * @param {Store} ours
 * @param {Store} theirs
 * @param {Game} [open] this one is not replaced, even by a game that continues it
 */
function freeSaveFor(game, ours, theirs, open) {
  for (let copy = 0;; copy++) {
    const puzzle = copy ? game.puzzle.restored(copy) : game.puzzle;
    const own = ours.saves.entry(puzzle).value;
    if (own?.includes(game)) return null;
    const isTheirsToo = copy > 0 && theirs.saves.entry(puzzle).text !== null;
    const mayReplace = !own || game.includes(own) && puzzle.id !== open?.puzzle.id;
    if (!isTheirsToo && mayReplace) return puzzle;
  }
}

/**
 * Returns the number of puzzles whose record is new or better.
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeRecords(ours, theirs) {
  const improved = theirs.records.ids().filter((id) => {
    const before = ours.records.read(id);
    const after = merged(before, theirs.records.read(id));
    const isBetter = JSON.stringify(after) !== JSON.stringify(merged(before, before));
    if (isBetter) ours.records.note(id, after);
    ours.records.entry(id).takeUnknownFieldsOf(theirs.records.entry(id));
    return isBetter && (after.solved || after.pegs);
  });
  return ours.countPuzzles(improved);
}

/**
 * Counts what is new or better of each kind. The level in Practice is 0 unless it rises.
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeProgress(ours, { classicResults, bestTimes, secondChances, course, practice }) {
  const before = progressIn(ours);
  if (classicResults.games.length) ours.classicResults.note(classicResults.games);
  ours.bestTimes.note(bestTimes.read());
  if (secondChances.won.length) ours.secondChances.noteWon(...secondChances.won);
  if (course.done.length) ours.course.markDone(...course.done);
  if (course.left && !ours.course.left) ours.course.noteOpen(course.left);
  if (practice.entry.text !== null) ours.practice.merge(practice.read());
  const after = progressIn(ours);

  /** @param {Exclude<keyof typeof after, "level">} kind */
  function countNew(kind) {
    const known = new Set(before[kind].map((item) => JSON.stringify(item)));
    return after[kind].filter((item) => !known.has(JSON.stringify(item))).length;
  }
  return {
    results: countNew("results"),
    times: countNew("times"),
    secondChances: countNew("secondChances"),
    steps: countNew("steps"),
    exercises: countNew("exercises"),
    level: after.level > before.level ? after.level : 0,
  };
}

/** @param {Store} store */
function progressIn({ classicResults, bestTimes, secondChances, course, practice }) {
  const { mistakes, refreshers, level } = practice.read();
  return {
    results: classicResults.games,
    times: Object.entries(bestTimes.read()),
    secondChances: secondChances.won,
    steps: course.done,
    exercises: [...mistakes, ...refreshers],
    level: Math.floor(level),
  };
}

/**
 * A plan for a chosen start that differs from the player's own is kept beside it. A plan whose key is
 * free is only counted here, because `planMerge` copies it along with the other new entries.
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeDrawnPlans({ drawnPlans }, theirs) {
  const known = new Set(drawnPlans.ids().map((id) => drawnPlans.entry(id).value?.link));
  let count = 0;
  for (const id of theirs.drawnPlans.ids()) {
    const [plan, isTaken] = [theirs.drawnPlans.entry(id).value, drawnPlans.entry(id).text];
    const isOfChosenStart = id.includes(":");
    if (!plan || known.has(plan.link) || isTaken && !isOfChosenStart) continue;
    if (isTaken) drawnPlans.entry(`${id}:${plan.time}`).write(plan);
    count++;
  }
  return count;
}

/**
 * A set that cannot be read, or not whole, is set aside.
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeSets(ours, { sets }) {
  const damaged = entriesIn(sets).filter((entry) => entry.read().fault);
  for (const { key, text } of damaged) ours.storage.setAside(key, text);
  return { sets: ours.sets.merge(sets), damagedSets: damaged.length };
}

/**
 * Takes a choice only where the player still has the default. The open puzzle and its set are never
 * taken, and nor is `warned`, because each browser has to be asked to keep its storage.
 * @param {Store} ours
 * @param {Store} theirs
 * @param {boolean} hasBegun whether the player has begun any game in this browser
 */
function mergeSettings({ settings }, theirs, hasBegun) {
  /** @type {Record<string, unknown>[]} */
  const [own, defaults] = [settings.read(), DEFAULTS];
  const { puzzle: _open, warned: _warned, told, ...choices } = theirs.settings.read();
  // The coach would comment on those games unasked, and that is help.
  if (hasBegun) choices.coach = false;
  const taken = Object.entries(choices).filter(([name, choice]) =>
    name in defaults && own[name] === defaults[name] && choice !== defaults[name]
  );
  settings.choose(Object.fromEntries(taken));
  for (const subject of told) settings.tellOnce(subject);
  return taken.length;
}
