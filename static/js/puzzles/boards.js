// The view that lists the boards.

import { Position } from "../core/position.js";
import { Puzzle } from "../core/puzzle.js";
import { nameOfBoard, readyMadeStarts } from "../ui/boards.js";
import { find } from "../ui/dom.js";
import { t, tn } from "../ui/i18n.js";
import { solvedOf } from "../library/next.js";
import { card, cardOf, pictureOf } from "./cards.js";
import { problemsOn } from "./starts.js";

/** @type {import("./views.js").View} */
export const boardsView = {
  draw(state) {
    find("#named-boards").replaceChildren(...[...state.store.boards.values()].map((board) => {
      const problems = problemsOn(state, board);
      const element = cardOf(
        `#board/${board.id}`,
        pictureOf(Puzzle.at(Position.usual(board))),
        nameOfBoard(board),
        tn("{n} hole", "{n} holes", { n: board.holes.length }),
        problems.length ? t("{n} of {total}", solvedOf(state, problems)) : undefined,
      );
      element.dataset.board = board.id;
      return element;
    }));
    find("#other-boards").replaceChildren(
      ...readyMadeStarts().map((start) =>
        card(state, Puzzle.at(start), { title: nameOfBoard(start.board) })
      ),
    );
  },
};
