// The entry script of Puzzles.

import { startPage } from "../ui/every-page.js";
import { readContext } from "../library/context.js";
import { startViews } from "../puzzles/views.js";

startPage();
startViews(readContext());
