// The entry script of the Solver.

import { startPage } from "../ui/every-page.js";
import { readContext } from "../library/context.js";
import { startEditor } from "../solver/editor.js";

startPage();
startEditor(readContext());
