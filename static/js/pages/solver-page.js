// The entry script of the Solver.

import { startPage } from "../ui/every-page.js";
import { readContext } from "../library/context.js";
import { solverActions } from "../solver/actions.js";
import { keepAddress, openFirstScreen } from "../solver/address.js";
import { drawSolver } from "../solver/draw.js";
import { stopNarrating } from "../solver/following.js";
import { bindInput } from "../solver/input.js";
import { SolverState } from "../solver/state.js";
import { askForMarks } from "../solver/study.js";

const state = new SolverState(readContext(), () => {
  drawSolver(state);
  keepAddress(state);
  askForMarks(state);
  if (!state.walkthrough) stopNarrating();
});
startPage(() => solverActions(state));
bindInput(state);
openFirstScreen(state);
