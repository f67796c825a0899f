// Runs one of the page's functions for the Python tests. The arguments are its name, and the path
// of a JSON list of what to give it. The result is printed as JSON.

import { namedBoard } from "../../static/js/core/board.js";
import { today } from "../../static/js/core/dates.js";
import { Game } from "../../static/js/core/game.js";
import { Library } from "../../static/js/core/library.js";
import { Position } from "../../static/js/core/position.js";
import { Puzzle } from "../../static/js/core/puzzle.js";
import { canBeWonFrom, knownFinishes, puzzleFrom } from "../../static/js/puzzles/starts.js";
import { isUnfinished } from "../../static/js/store/begun-games.js";
import { SafeStorage } from "../../static/js/store/storage.js";
import { Store } from "../../static/js/store/store.js";

const boardsOf = (described) => new Map(described.map((board) => [board.id, namedBoard(board)]));

const FUNCTIONS = {
  /** The pegs and the legal jumps at each position of each game. */
  positions: (board, games) =>
    games.map((jumps) =>
      Position.usual(namedBoard(board)).along(jumps)
        .map(({ pegs, legal }) => [[...pegs].sort(), legal])
    ),

  listingIds(described, library) {
    const { listings } = new Library(boardsOf(described), ...library);
    return listings.map((each) => [each.puzzleId, each.puzzle.id]);
  },

  /** The start of each date's daily puzzle, and the id that each game's puzzle is recognised by. */
  calendar(described, data, dates, games) {
    const boards = boardsOf(described);
    const library = new Library(boards, ...data);
    return {
      today: today(),
      starts: dates.map((date) => library.dailyOn(date).start.game().start),
      pars: dates.map((date) => library.parOf(library.dailyOn(date))),
      ids: games.map((game) => library.identify(Puzzle.of(boards, game)).id),
    };
  },

  /** For each start of a board, whether it can be won, and the par of each finish that can work. */
  starts(described, data, id) {
    const boards = boardsOf(described);
    const [state, board] = [{ library: new Library(boards, ...data) }, boards.get(id)];
    const parsFrom = (start) =>
      [...knownFinishes(state, board, start)?.keys() ?? []]
        .map((finish) => [finish, state.library.parOf(puzzleFrom(board, start, finish))]);
    return Object.fromEntries(board.holes.map((start) => [start, {
      canBeWon: canBeWonFrom(board, start),
      pars: Object.fromEntries(parsFrom(start)),
    }]));
  },

  /** Whether My games takes each of these saves for unfinished. */
  unfinished(described, saves) {
    const entries = saves.map((save, n) => [`game:custom:${n}`, JSON.stringify(save)]);
    const store = new Store(SafeStorage.of(entries), boardsOf(described));
    return saves.map((_, n) => isUnfinished(store, `custom:${n}`));
  },

  /** Each game as text and as a picture, in the language of a catalogue's script. */
  async copies(catalogue, described, games) {
    new Function(catalogue)();
    const { writeGame, writePicture } = await import("../../static/js/ui/game-to-text.js");
    return games.map((sent) => new Game(Puzzle.of(boardsOf(described), sent), sent))
      .map((game) => [writeGame(game), writePicture(game)]);
  },
};

const [name, path] = Deno.args;
console.log(JSON.stringify(await FUNCTIONS[name](...JSON.parse(Deno.readTextFileSync(path)))));
