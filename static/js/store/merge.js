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
 * @typedef {object} Merge
 * @property {[string, string][]} writes the keys and texts to store
 * @property {Gains} gains what to tell the player beforehand
 */
/**
 * @typedef {object} Gains
 * @property {number} games the games that are new here, or that continue the player's own
 * @property {number} copies the games that differ from the player's own, and are kept beside them
 * @property {number} unreadable the games that cannot be read, and are set aside
 * @property {number} records the puzzles whose record is new or better
 * @property {number} results the classic games whose result is new or better
 * @property {number} times the puzzles whose best time is new or better
 * @property {number} secondChances the won second chances that are new here
 * @property {number} steps the steps of the course that are newly done
 * @property {number} plans the drawn plans that are new here
 * @property {number} exercises the mistakes and refreshers of Practice that are new, or further on
 * @property {number} level the level in Practice, if it rises, and otherwise 0
 * @property {number} sets the sets of puzzles that are new here, or longer
 * @property {number} damagedSets the sets that cannot be read, or not whole, and are set aside
 * @property {number} choices the settings that change
 */

/**
 * Works out what a merge would change. Nothing is stored until the caller makes the writes.
 *
 * An entry from a later release makes a merge impossible. The result is then "newer" if that entry
 * is among the incoming ones, and "outdated" if it is in the player's store.
 * @param {Store} store
 * @param {[string, string][]} entries
 * @param {{library?: Library | null, open?: Game}} [page] `open` is the game that is being played.
 *   Once it is begun, a merge changes neither its position nor what it has earned
 * @returns {Merge | "newer" | "outdated"}
 */
export function planMerge(store, entries, { library = null, open } = {}) {
  const [ours, theirs] = [store.storage.entries, entries].map((side) =>
    new Store(SafeStorage.of(side), store.boards)
  );
  if (entriesOf(theirs).some(isNewer)) return "newer";
  if (entriesOf(store).some(isNewer)) return "outdated";

  migrate(theirs);

  const hasBegun = begunGames(ours.saves, ours.saves.ids(), library).length > 0;
  const gains = {
    ...mergeGames(ours, theirs, library, open?.jumps.length ? open : undefined),
    records: mergeRecords(ours, theirs),
    results: mergeClassicResults(ours, theirs),
    times: mergeBestTimes(ours, theirs),
    secondChances: mergeSecondChances(ours, theirs),
    steps: mergeCourse(ours, theirs),
    plans: mergeDrawnPlans(ours, theirs),
    ...mergePractice(ours, theirs),
    ...mergeSets(ours, theirs),
    choices: mergeSettings(ours, theirs, hasBegun),
  };
  // Copy whatever else is new here, such as damaged entries that were set aside.
  const handled = new Set([
    ...theirs.saves.ids().map((id) => theirs.saves.entry(id).key),
    ...theirs.sets.entries().map(({ key }) => key),
  ]);
  for (const [key, text] of entries.filter(([key]) => isBackedUp(key) && !handled.has(key))) {
    if (ours.storage.read(key) === null) ours.storage.write(key, text);
  }
  const writes = ours.storage.entries.filter(([key, text]) => text !== store.storage.stored(key));
  return { writes, gains };
}

/** @param {Store} store */
const entriesOf = (store) => [
  ...store.saves.ids().map((id) => store.saves.entry(id)),
  ...store.records.ids().map((id) => store.records.entry(id)),
  store.classicResults.entry,
  store.bestTimes.entry,
  store.secondChances.entry,
  store.course.entry,
  ...store.drawnPlans.ids().map((id) => store.drawnPlans.entry(id)),
  store.practice.entry,
  ...store.sets.entries(),
  ...store.setResults.entries(),
  store.settings.entry,
];

/** @param {{saveStatus: string}} entry */
const isNewer = ({ saveStatus }) => saveStatus === "outdated";

/**
 * A save that is new here is copied as it is. One that cannot be read is only set aside.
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
  saves.entry(game.puzzle.restoredFrom).read().value?.includes(game);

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
    const own = ours.saves.entry(puzzle).read().value;
    if (own?.includes(game)) return null;
    const isTheirsToo = copy > 0 && theirs.saves.entry(puzzle).text !== null;
    const mayReplace = !own || game.includes(own) && puzzle.id !== open?.puzzle.id;
    if (!isTheirsToo && mayReplace) return puzzle;
  }
}

/**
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
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeClassicResults({ classicResults }, theirs) {
  const texts = () => classicResults.games.map((game) => JSON.stringify(game));
  const [before, { games }] = [new Set(texts()), theirs.classicResults];
  if (games.length) classicResults.note(games);
  classicResults.entry.takeUnknownFieldsOf(theirs.classicResults.entry);
  return texts().filter((text) => !before.has(text)).length;
}

/**
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeBestTimes({ bestTimes }, theirs) {
  const improved = bestTimes.note(theirs.bestTimes.read());
  bestTimes.entry.takeUnknownFieldsOf(theirs.bestTimes.entry);
  return improved;
}

/**
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeSecondChances({ secondChances }, theirs) {
  const known = new Set(secondChances.won);
  const others = theirs.secondChances.won.filter((id) => !known.has(id));
  if (others.length) secondChances.noteWon(...others);
  secondChances.entry.takeUnknownFieldsOf(theirs.secondChances.entry);
  return others.length;
}

/**
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeCourse({ course }, theirs) {
  const steps = theirs.course.done.filter((step) => !course.done.includes(step));
  if (steps.length) course.markDone(...steps);
  if (!course.left && theirs.course.left) course.noteOpen(theirs.course.left);
  course.entry.takeUnknownFieldsOf(theirs.course.entry);
  return steps.length;
}

/**
 * A plan for a chosen start that differs from the player's own is kept beside it. A plan whose key is
 * free is only counted here, because `planMerge` copies it along with the other new entries.
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeDrawnPlans({ drawnPlans }, theirs) {
  const known = new Set(drawnPlans.ids().map((id) => drawnPlans.entry(id).read().value?.link));
  let count = 0;
  for (const id of theirs.drawnPlans.ids()) {
    const [plan, isTaken] = [theirs.drawnPlans.entry(id).read().value, drawnPlans.entry(id).text];
    const isOfChosenStart = id.includes(":");
    if (!plan || known.has(plan.link) || isTaken && !isOfChosenStart) continue;
    if (isTaken) drawnPlans.entry(`${id}:${plan.time}`).write(plan);
    count++;
  }
  return count;
}

/**
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergePractice(ours, theirs) {
  const [practice, other] = [ours.practice, theirs.practice];
  const before = practice.read();
  if (other.entry.text !== null) practice.merge(other.read());
  practice.entry.takeUnknownFieldsOf(other.entry);
  const after = practice.read();
  const [known, all] = [before, after].map(({ mistakes, refreshers }) =>
    new Set([...mistakes, ...refreshers].map((card) => JSON.stringify(card)))
  );
  const [ourLevel, level] = [before.level, after.level].map(Math.floor);
  return {
    exercises: [...all].filter((card) => !known.has(card)).length,
    level: level > ourLevel ? level : 0,
  };
}

/**
 * @param {Store} ours
 * @param {Store} theirs
 */
function mergeSets(ours, theirs) {
  const { sets } = theirs;
  const damaged = sets.entries().filter((entry) => entry.read().fault);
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
  settings.entry.takeUnknownFieldsOf(theirs.settings.entry);
  return taken.length;
}
