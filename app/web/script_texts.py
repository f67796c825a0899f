"""Every text that a script shows, in the request's language.

A script asks for a text by its key, with `t()` of static/js/ui/i18n.js. The texts are grouped by
the page or the part that brings them, so that the first visit downloads only those that it needs.
"""

from collections.abc import Callable, Mapping

from app.rules import BOARDS, Cause
from app.web.error_handlers import refusals
from app.web.language import gettext as _
from app.web.language import pgettext, plurals

Texts = Mapping[str, str | dict[str, str]]  # by key; a dict holds a text's plural forms

# The faults that the page can find in a jump without asking the server.
_CAUSES = (
    *(Cause.NO_SUCH_HOLE, Cause.NOT_IN_LINE, Cause.SAME_HOLE, Cause.SIDE_BY_SIDE, Cause.TOO_FAR),
    *(Cause.NO_PEG_AT, Cause.NOTHING_TO_JUMP_OVER_AT, Cause.NOT_EMPTY, Cause.NO_HOLE_BETWEEN),
)


def first_screen() -> Texts:
    return {**_of_game_and_lessons(), **_panel(), **_scores(), **_wins()}


def _of_game_and_lessons() -> Texts:
    causes = {f"cause.{c.name.lower()}": text for c, text in refusals().items() if c in _CAUSES}
    return {**_play(), **_goals(), **_saves(), **_coach(), **_packages(), **causes}


def _play() -> Texts:
    return {
        "left": plurals("{n} peg left.", "{n} pegs left."),
        "won": _("You won! Just one peg is left."),
        "wonInCentre": _("You won, with the last peg in the centre!"),
        "blocked": plurals(
            "No jump is left, and {n} peg remains.", "No jump is left, and {n} pegs remain."
        ),
        "wonByAnother": _("This shared game ends in a win. Restart to try for your own."),
        "endedByAnother": plurals(
            "This shared game ends with {n} peg. Restart to try for your own.",
            "This shared game ends with {n} pegs. Restart to try for your own.",
        ),
        "noJump": _("No peg can jump in this position."),
        "jump": _("{from} to {to}"),
        "undone": _("Undid {jump}."),
        "redone": _("Redid {jump}."),
        "restarted": _("New game. Undo brings the last one back."),
        "newGame": _("New game."),
        "broughtBack": _("Your game is back."),
        "nothingToUndo": _("Nothing to undo."),
        "nothingToRedo": _("Nothing to redo."),
        "holeEmpty": _("{hole}, empty"),
        "holePeg": _("{hole}, peg"),
        "holeMovable": _("{hole}, peg, can jump to {holes}"),
        "holeLanding": _("{hole}, empty, {from} can land here"),
        "pickedUp": _("{hole} picked up. It can jump to {holes}."),
        "stillHeld": _("It can jump again."),
        "letGo": _("{hole} put back."),
        "cannotJump": _("The peg on {hole} cannot jump."),
        "pickFirst": _("First pick a peg that can jump."),
        "illegal": _("{jump} cannot be played: {reason}."),
        "played": _("Played {jumps}."),
        "typeLike": _("Type two holes, like {jump}."),
        "legalJumps": plurals("{n} legal jump: {jumps}.", "{n} legal jumps: {jumps}."),
    }


def _goals() -> Texts:
    return {
        "goal": plurals("Goal: one peg, on {holes}.", "Goal: {n} pegs, on {holes}."),
        "inGoal": _("goal"),
        "wonGoal": plurals(
            "You won! The last peg is on {hole}.", "You won! All {n} pegs are in place."
        ),
        "wrongHole": _("So close! One peg is left, but on {at}, not {hole}."),
        "missed": _("These pegs can no longer fill the marked holes."),
        "tooFewForGoal": _("The start needs more pegs than the goal."),
        "goalLost": _("The goal can no longer be reached."),
        "goalImpossible": _("The goal cannot be reached from this position."),
        "goalUnknown": _("No way to the goal was found, but none is ruled out."),
    }


def _saves() -> Texts:
    return {
        "saved": _("Your game is saved only in this browser."),
        "notSaved": _("Your game is not being saved: storage is blocked or full."),
        "notAllSaved": _("Some of your progress is not being saved: storage is full."),
        "damaged": _("Your save was damaged. What could be read is here; the original is kept."),
        "newer": _("Your save is from a newer version. What could be read is here; it is kept."),
        "outdated": _("A newer version has saved here, so this page no longer does."),
        "otherTab": _("Caught up with your other tab."),
        "overruled": _("The rules refused a jump, so it was taken back."),
    }


def _panel() -> Texts:
    return {
        "classic": _("Classic"),
        "aim": _("Jump a peg over another into an empty hole. Leave just one."),
        "aimCentre": _(
            "Jump a peg over another into an empty hole. Leave just one, ideally in the centre."
        ),
        "rule": _("Jump a peg over another into an empty hole."),
        "aimOne": _("Leave just one peg."),
        "aimFewest": _("Leave as few pegs as you can."),
        "slants": _("Here, pegs jump along the lines: sideways, and on a slant."),
        "invitation": _("New here? Learn to win"),
        "nextDaily": _("Next daily puzzle {when}"),
        "nextOne": _("Next {when}"),
        "pegsLeft": plurals("peg left", "pegs left"),
        "timelineStart": _("Start"),
        "timelineJump": _("Jump {n} of {total}: {jump}"),
        "aimGoal": plurals(
            "Leave just one peg, on {hole}: the marked hole.",
            "Leave a peg on each of the {n} marked holes, and no others.",
        ),
        "thinking": _("The coach is thinking…"),
        "hint": _("Jump from {from} to {to}, over {over}."),
        "coachOff": _("The coach is off."),
        "numbered": _("Jump {n}, {jump}"),
        "seeJump": _("Go to jump {n}"),
        "ending": _("Can end on {holes}"),
    }


def _scores() -> Texts:
    return {
        "yourBest": _("Your best"),
        "withHelp": _("with help"),
        "firstScore": _("That is your score to beat."),
        "newBest": _("That is a new best!"),
        "newUnaidedBest": _("That is your best without help!"),
        "again": _("New game"),
        "endingAgain": _("Play the ending again"),
        "furtherBack": _("Go further back"),
        "target": _("From here you can finish with {n}."),
        "targetWin": _("From here you can finish with 1, and win."),
        "targetGoal": _("From here you can still reach the goal."),
        "targetLabel": _("Target"),
        "aimTarget": plurals("Try to leave just {n} peg.", "Try to leave just {n} pegs."),
        "targetReached": _("Well done! You finished with {n}, and reached the target."),
        "targetMissed": _("The target was {n}."),
        "thereIsAMethod": _("There is a method that always wins."),
        "toPractice": _("Practise for five minutes"),
        "learnIt": _("Learn it in the course"),
    }


def _wins() -> Texts:
    return {
        "starSolved": _("Solved"),
        "starNoHelp": _("Without help"),
        "starPar": _("Par"),
        "starEarned": _("Star earned:"),
        "starMissed": _("Star not earned:"),
        "firstWin": _("Congratulations on your first win here."),
        "firstUnaidedWin": _("And for the first time, you did it alone."),
        "streak": plurals("Streak: {n} day.", "Streak: {n} days."),
        "yesterdaySaves": _("Yesterday’s puzzle can still save your streak, until midnight."),
        "playYesterday": _("Play yesterday’s puzzle"),
        "chapterFinished": _("You have finished the chapter “{title}”."),
        "starForNoHelp": _("For the next star, win without help."),
        "starForPar": plurals(
            "For the last star, win in {n} move.", "For the last star, win in {n} moves."
        ),
        "starForParOnEdge": plurals(
            "For the last star, win in {n} move, ending on an edge.",
            "For the last star, win in {n} moves, ending on an edge.",
        ),
        "starForFewer": _("The last star is for a win in fewer moves."),
        "youTook": _("You took {n}."),
        "aMoveIs": _("One peg’s jumps in a row are one move."),
        "parIs": plurals("Par is {n} move.", "Par is {n} moves."),
        "movesOfPar": plurals("move, par {par}", "moves, par {par}"),
        "beatsRecord": _("That beats the best known, {n}!"),
        "recordIs": plurals("The record is {n} move.", "The record is {n} moves."),
        "allStars": _("That earns every star."),
        "allStarsBefore": _("With your earlier wins, you have every star."),
        "nowUnaided": _("Now without hints"),
        "tryForPar": _("Try for par"),
        "mayBeCleared": _("A browser may clear your progress: Safari does, after a week away."),
        "backUp": _("Back up"),
        "playWithSound": _("Play with sound"),
    }


def _coach() -> Texts:
    return {
        "offline": _("This needs the server, which cannot be reached. You can play on."),
        "needsServer": _("To know more, the coach needs the connection."),
        "notLoaded": _("This could not be loaded. Reload the page to use it."),
        "canWin": _("You can still win."),
        "lost": plurals(
            "The win is gone: the best left is {n} peg.",
            "The win is gone: the best left is {n} pegs.",
        ),
        "lostInexact": plurals(
            "The win is gone. The best found leaves {n} peg.",
            "The win is gone. The best found leaves {n} pegs.",
        ),
        "startLost": plurals(
            "This position cannot be won: the best is {n} peg.",
            "This position cannot be won: the best is {n} pegs.",
        ),
        "startLostInexact": plurals(
            "This position cannot be won. The best found leaves {n} peg.",
            "This position cannot be won. The best found leaves {n} pegs.",
        ),
        "unknown": plurals(
            "The best found leaves {n} peg. A win is not ruled out.",
            "The best found leaves {n} pegs. A win is not ruled out.",
        ),
        "solutionWins": _("A way to win."),
        "solutionBest": plurals(
            "A way to the best left: {n} peg.", "A way to the best left: {n} pegs."
        ),
        "solutionFound": plurals(
            "The best line found leaves {n} peg.", "The best line found leaves {n} pegs."
        ),
        "keepsWin": _("Yes! That jump keeps the win."),
        "keepsBest": _("Yes! After that jump, you can still finish with {n}."),
        "nowLeaves": plurals(
            "The best left is now {n} peg, not {before}.",
            "The best left is now {n} pegs, not {before}.",
        ),
        "inReach": _("goal within reach"),
        "outOfReach": _("goal out of reach"),
        "bestHere": _("best left: {pegs}"),
        "bestFoundHere": _("best found: {pegs}"),
        "pegs": plurals("{n} peg", "{n} pegs"),
        "canBePerfect": _("This start cannot be won, but you can still finish with {n}."),
        "onTarget": _("You can still finish with {n}."),
        "offTarget": _("The target of {n} is out of reach now. Undo to try again."),
        "wellPlayed": _("Well played!"),
        "twoIsPerfect": _("Two pegs is perfect here."),
        "isPerfect": plurals("{n} peg is perfect here.", "{n} pegs is perfect here."),
        "hopeless": _("This start cannot be won."),
        "winnableStarts": _("To win, begin with {holes} empty, or a mirror image."),
        "keeps": _("keeps the result"),
        "worsens": _("makes the result worse"),
        "unsure": _("result unknown"),
        "watching": _("You are watching a solution. Leave it to play."),
    }


def package_names() -> dict[str, str]:
    return {"three": _("Three"), "six": _("Six"), "ell": _("L"), "home": _("Home")}


def _packages() -> Texts:
    return {
        **package_names(),
        "package": _("{name}: {task}."),
        "aPackageIs": _(
            "This jump is part of a package, the {name}: a few jumps that clear the tinted holes."
            " The peg marked ◆ goes out and comes back."
        ),
        "seeLesson": _("See the lesson"),
        "clearRow": _("clear {holes}"),
        "clearLeft": _("clear the left arm"),
        "clearRight": _("clear the right arm"),
        "clearTop": _("clear the top arm"),
        "clearBottom": _("clear the bottom arm"),
        "clearBlock": _("clear the block between {first} and {last}"),
        "clearEll": _("clear from {first} round to {last}"),
        "clearRest": _("clear the rest of the block"),
        "farthestIn": _("jump the farthest peg in"),
        "helperBack": _("bring the helper back"),
        "goHome": _("finish in the centre"),
        "inBlock": _("to clear"),
        "ofHelper": _("helper"),
        "yellow": _("yellow"),
        "blue": _("blue"),
        "red": _("red"),
    }


def board_names() -> dict[str, str]:
    return {id: _(board.name) for id, board in BOARDS.items()}


def drawn_board_names() -> dict[str, str]:
    """A drawn board is named by its size and its lattice, which tells how its pegs may jump."""
    return {
        "square": _("{size}-hole board"),
        "diagonal": _("{size}-hole diagonal board"),
        "triangular": _("{size}-hole triangular board"),
    }


def _board_names_by_key() -> Texts:
    named = {f"board.{id}": name for id, name in board_names().items()}
    return named | {f"drawn.{lattice}": name for lattice, name in drawn_board_names().items()}


def _boards() -> Texts:
    """Texts that every puzzle needs, except the classic game."""
    return {
        **_board_names_by_key(),
        "daily": _("Daily puzzle, {date}"),
        "start": _("{board}, {hole} empty"),
        "startAndGoal": plurals("{board}, start {from}, goal {to}", "{board}, pattern of {n} pegs"),
        "custom": plurals("{board}, {n} peg", "{board}, {n} pegs"),
        "shared": _("{puzzle} (shared game)"),
        "restored": _("{puzzle} (restored)"),
        "diagonals": _("On this board, pegs may also jump diagonally."),
        "rung": _("Ladder {n}"),
        "difficulty": _("difficulty {n}/7"),
        "allSolved": _("You have solved the whole library!"),
        # A game is copied as text with these lines, so app/notation/words must have their words.
        "boardLine": _("Board: {board}"),
        **{f"boardId.{id}": pgettext("board's id", id) for id in BOARDS},
        "emptyLine": _("Empty: {holes}"),
        "pegsLine": _("Pegs: {holes}"),
        "goalLine": _("Goal: {holes}"),
        "legendLine": _("X = peg"),
        "solved": _("Solved"),
        "solvedWithStars": plurals("Solved, {n} star of {total}", "Solved, {n} stars of {total}"),
        "bestPegs": plurals("best: {n} peg", "best: {n} pegs"),
        "perfect": plurals("perfect: {n} peg", "perfect: {n} pegs"),
        "noReason": _("From here alone, the coach cannot prove it."),
        "page": _("{first} to {last} of {total}"),
        "copied": _("Copied."),
        "copyByHand": _("The text is selected: copy it with your browser."),
        "linkIsLocal": _(
            "This link opens only on this computer. To serve a room, run “{command}”,"
            " and open the game at this computer’s network address."
        ),
        "linkDamaged": _("This link is damaged or cut short. Your own game is unchanged."),
        "linkNewer": _("This link is from a newer version. Your own game is unchanged."),
        "aSetOf": plurals(
            "“{title}” is a set of {n} puzzle.", "“{title}” is a set of {n} puzzles."
        ),
        "setTooLarge": _(
            "This set is too large: the limits are {puzzles} puzzles,"
            " and a title of {characters} characters. Your own game is unchanged."
        ),
        "sharedWin": _("A winning game, from the start."),
        "resumed": _("You had begun this one, so here is your game. Restart begins afresh."),
    }


def _review() -> Texts:
    return {
        "lostTheWin": _("Jump {n}, {jump}, lost the win. {better} keeps it."),
        "madeWorse": _("Jump {n}, {jump}, made the result worse. {better} does better."),
        "lostEarlier": _("The win may have gone earlier, but no proof was found."),
        "lastKnownWin": _("This is the last position that is known to be winnable."),
        "lostAmong": _("One of jumps {first} to {last} lost the win."),
        "mayHaveLost": _("The coach cannot tell whether jump {n} kept the win."),
        "keepsIt": _("From here, {jump} keeps it."),
        "noMistake": _("No mistake so far: no other jumps would have done better."),
        "noProof": _("The coach cannot prove that any one jump was a mistake."),
        "costly": plurals(
            "{n} jump cost you something. Choose it to see a better one, and why.",
            "{n} jumps cost you something. Choose one to see a better one, and why.",
        ),
        "costlyAtLeast": plurals(
            "At least {n} jump cost you something. Choose it to see a better one.",
            "At least {n} jumps cost you something. Choose one to see a better one.",
        ),
        "hatched": _("Hatched bars are not proved."),
        "goalLostAt": _("Jump {n}, {jump}, put the goal out of reach."),
        "afterJump": _("This is just after jump {n}, {jump}."),
        "goneBy": _("The win was gone by jump {n}."),
        "goalNeverPossible": _("No jump is to blame: the goal was out of reach from the start."),
        "noBetterEnding": _("The coach found no better ending for this game."),
        "counts": _("Yellow {yellow}, blue {blue}, red {red}."),
        "allThreeChange": _("Every jump touches all three colours, so all three counts change."),
    }


def _solution() -> Texts:
    return {
        "nextJump": _("Next, jump {n} of {total}: {jump}."),
        "backToMine": _("Back to my game"),
        "explore": _("Explore this game"),
        "exploring": _("Redo steps through the game."),
        "play": _("Play it"),
        "pause": _("Pause"),
        "shortest": plurals("A shortest solution: {n} move.", "A shortest solution: {n} moves."),
        "shortestKnown": plurals(
            "The shortest solution known: {n} move.", "The shortest solution known: {n} moves."
        ),
        "strandedAtEnd": plurals(
            "No jump is left, and {n} peg is stranded.",
            "No jump is left, and {n} pegs are stranded.",
        ),
    }


def _picker() -> Texts:
    return {
        "solvedOf": _("{n} of {total}"),
        "grade": _("grade {n}"),
        "finished": _("✓ Finished"),
        "noneOnBoard": _("This collection has no puzzle on that board."),
        "onTime": _("solved on time"),
    }


def _progress() -> Texts:
    return {
        "noClassicGames": _("Play a classic game to its end, and its score will show here."),
        "gamesPlayed": plurals("{n} game played.", "{n} games played."),
        "bestAlone": plurals(
            "Your best without help: {n} peg.", "Your best without help: {n} pegs."
        ),
        "bestHelped": plurals("With help: {n} peg.", "With help: {n} pegs."),
        "trend": _(
            "Without help, your first {n} averaged {first}, and your latest {n} average {latest}."
        ),
        "gameOn": plurals("{date}: {n} peg", "{date}: {n} pegs"),
        "helpedGameOn": plurals("{date}: {n} peg, with help", "{date}: {n} pegs, with help"),
        "noGames": _("No game is saved yet."),
        "delete": _("Delete"),
        "deleteIt": _("Delete {puzzle}"),
        "deleted": plurals(
            "{n} game deleted; your records stay. You can undo this until you leave the page.",
            "{n} games deleted; your records stay. You can undo this until you leave the page.",
        ),
        "noneDeleted": _("There is no won game to delete."),
        "undeleted": _("The deletion is undone."),
        "noRoom": _("There is no room for it: storage is blocked or full."),
        "askedForFile": _(
            "Your browser was asked to save {name}. If no file comes, copy it as text."
        ),
        "tooLarge": _("This is over 20 MB, too large for a backup. Nothing was changed."),
        "unreadable": _("The browser could not read this file. Nothing was changed."),
        "notABackup": _("This is not a backup of this game."),
        "notJson": _("This is not a backup of this game: it is not JSON in UTF-8."),
        "backupCut": _("This backup is cut short or damaged. Use the file as the game saved it."),
        "backupNewer": _("This backup is from a newer version. Reload the page, and try again."),
        "unchanged": _("Nothing was changed."),
        "madeOn": _("Backup of {date}."),
        "willBring": _("Restoring it will bring in {gains}."),
        "gainGames": plurals("{n} game", "{n} games"),
        "gainRecords": plurals("{n} record", "{n} records"),
        "gainResults": plurals("{n} classic score", "{n} classic scores"),
        "gainSteps": plurals("{n} step of the course", "{n} steps of the course"),
        "gainExercises": plurals("{n} exercise of Practice", "{n} exercises of Practice"),
        "gainLevel": _("level {n} in Practice"),
        "gainSets": plurals("{n} set of puzzles", "{n} sets of puzzles"),
        "gainChoices": plurals("{n} setting", "{n} settings"),
        "willCopy": plurals(
            "{n} game differs from yours, and will be kept beside it.",
            "{n} games differ from yours, and will be kept beside them.",
        ),
        "willSetAside": plurals(
            "{n} game in it cannot be read, and will not be listed.",
            "{n} games in it cannot be read, and will not be listed.",
        ),
        "damagedSets": plurals(
            "{n} set in it cannot be read, or only in part.",
            "{n} sets in it cannot be read, or only in part.",
        ),
        "nothingLost": _("Nothing here will be lost."),
        "nothingNew": _("All that it holds is here already."),
        "keepTheFile": _("So keep your backup."),
        "restoredAll": _("The backup is restored."),
    }


def _editor() -> Texts:
    return {
        "startPegs": plurals("Start: {n} peg.", "Start: {n} pegs."),
        "goalPegs": plurals(
            "Goal: the last peg on {hole}.", "Goal: {n} pegs, on the marked holes."
        ),
        "markGoal": _(
            "Mark the holes that must hold a peg at the end. With none, one peg anywhere wins."
        ),
        "anyHole": _("any hole"),
        "unproved": _("{hole} (not proved)"),
        "markedHoles": _("the marked holes"),
        "tooFewPegs": _("Put at least two pegs on the board."),
        "pressHoles": _("Press a hole to put a peg in, or to take it out."),
        "holeCount": plurals("{n} hole.", "{n} holes."),
        "pressPlaces": _("Press a cross to add a hole, or a hole to remove it."),
        "placeWithHole": _("Row {row}, place {n}: hole"),
        "placeWithout": _("Row {row}, place {n}: no hole"),
        "noLine": _(
            "No three holes are in a row, so no peg could ever jump. Add holes under Shape."
        ),
        "lastHole": _("A board needs at least one hole."),
        "tooManyHoles": _("A board can have at most 64 holes. Remove one first."),
        "tooWide": _(
            "A board can have at most 9 columns, and here they run on a slant."
            " Remove holes from the opposite corner first."
        ),
        "surprised": plurals(
            "Here is a new puzzle of {n} peg. It can be won.",
            "Here is a new puzzle of {n} pegs. It can be won.",
        ),
        "noLarger": _("No puzzle of that size was found on this board."),
        "whatNext": _("What do I play?"),
        "seeSolution": _("See the solution"),
        "canItBeWon": _("Can it be won?"),
        "why": _("Why?"),
        "startWins": _("This position can be won."),
    }


def _share() -> Texts:
    return {
        "resultOf": _("Peg Solitaire: {puzzle}"),
        "withoutHelp": _("without help"),
        "solvedIn": plurals("Solved in {n} move, {help}.", "Solved in {n} moves, {help}."),
        "scored": plurals("{n} peg left, {help}.", "{n} pegs left, {help}."),
        "goalMissed": plurals(
            "Goal missed, {n} peg left, {help}.", "Goal missed, {n} pegs left, {help}."
        ),
        "thatIsPerfect": _("That is perfect here!"),
        "withJumps": plurals("It opens after your jump.", "It opens after your {n} jumps."),
    }


def _sets() -> Texts:
    return {
        "puzzleCount": plurals("{n} puzzle", "{n} puzzles"),
        "added": _("Added to “{title}”, as number {n}. Your sets are under Puzzles."),
        "backUpUnderMore": _("You can back it up under More."),
        "alreadyIn": _("This puzzle is already in “{title}”."),
        "setFull": _(
            "That set is full: it can have {n} puzzles. Choose another, or make a new one."
        ),
        "titleTooLong": _("That title is too long: it can have {n} characters."),
        "titleBlank": _("A set needs a title."),
        "titleSaved": _("The set is renamed."),
        "noRoomInSet": _("There is no room to put it back: a set can have {n} puzzles."),
        "codeNeedsServer": _("The QR code needs a connection. The link works without one."),
        "tooLongForCode": _("The link is too long for a QR code. Shorten the title, or the set."),
        "tooLongForPaper": _(
            "The link is too long for a code of that size. Share has a larger one."
        ),
        "sheetHasNoCode": _("The worksheet has no QR code."),
        "setNotSaved": _(
            "The set is not being saved: storage is blocked or full. Its link will keep it."
        ),
        "placeInSet": _("Set: {n} of {total}"),
        "setSolved": _("You have solved the whole set!"),
        "solvedInSet": _("Solved: {n} of {total}"),
        "setEmpty": _("This set is empty. Open a puzzle, then choose More and Add to a set."),
        "editSet": _("Edit"),
        "doneEditing": _("Finish editing"),
        "moveUp": _("Move puzzle {n} up"),
        "moveDown": _("Move puzzle {n} down"),
        "removeIt": _("Remove puzzle {n}"),
        "nowNumber": _("It is now number {n}."),
        "removed": _("The puzzle is out of the set."),
        "setDeleted": _("The set is deleted. Your games and records stay."),
        "findingAnswers": _("The coach is working out the answers…"),
        "answersTo": _("Answers: {title}"),
        "alongLines": _("Pegs jump along the lines."),
        "undeleted": _("The deletion is undone."),
    }


def _paste() -> Texts:
    return {
        "linkToPuzzle": _("{board}: a link to a puzzle."),
        "linkToGame": plurals(
            "{board}: a link to a game of {n} jump.", "{board}: a link to a game of {n} jumps."
        ),
        "ownIsKept": _("Your own game stays under Puzzles."),
        "itWins": _("It ends in a win."),
        "checkReading": _("Here is what was read. Check it, then open it."),
        "chooseReading": plurals(
            "It can be read in {n} way. Choose the one that you mean.",
            "It can be read in {n} ways. Choose the one that you mean.",
        ),
    }


def _slips_in_a_game() -> Texts:
    return {
        **_slips(),
        "followedPlan": plurals(
            "You followed the plan for {n} jump.", "You followed the plan for {n} jumps."
        ),
        "seeSlip": _("See your slip"),
    }


def _slips() -> Texts:
    """Texts that name a slip. They call a package by its shape, which is taught before the word."""
    return {
        **_cues_by_key(),
        "thisThree": _("this Three"),
        "thisSix": _("this Six"),
        "thisEll": _("this L"),
        "slipCorner": _("Wrong corner."),
        "ruleCorner": _("Begin a Six with the corner that lands beside the helper."),
        "ruleNoRoom": _("The helper has no room to jump over that one. Begin with the other."),
        "slipHelper": _("Wrong helper."),
        "ruleHelper": _("The helper of {it} is the peg on {hole}, marked with a diamond."),
        "slipNotBack": _("The helper was not brought back."),
        "ruleNotBack": _("To finish {it}, it must return to {hole}."),
        "slipHelperLost": _("That jump loses the helper."),
        "ruleHelperLost": _("In {it}, the helper only jumps out and back, and must not be taken."),
        "slipTooSoon": _("That jump comes later in {it}."),
        "slipEarly": _("Too early for that block."),
        "ruleEarly": _("First play {it}, which is tinted."),
        "ruleLends": _("It lends the helper that {it} needs, so it must wait."),
        "slipHalfDone": _("You left {it} half done."),
        "ruleHalfDone": _("Clear its block and bring its helper back, before any other jump."),
        "slipStray": _("That jump is not part of {it}."),
        "slipOffPlan": _("That jump leaves the plan."),
        "ruleSingle": _("The plan plays {jump} instead."),
        "atJump": _("Jump {n} was a slip."),
        "tryItAgain": _("Try {it} again"),
    }


OF_PARTS: dict[str, Callable[[], Texts]] = {
    "boards": _boards,
    "picker": _picker,
    "editor": _editor,
    "share": _share,
    "paste": _paste,
    "sets": _sets,
    "print": lambda: {"theEnd": _("End")},
    "progress": _progress,
    "review": _review,
    "slip": _slips_in_a_game,
    "solution": _solution,
}


def cues() -> dict[str, str]:
    """Return a short phrase by which to remember each kind of package."""
    return {
        "three": _("Helper out, farthest peg in, helper back."),
        "six": _("A corner jumps in, two pegs fill the gap, then a Three."),
        "ell": _("Helper out; play the bend, both ends and the bend again; helper back."),
    }


def _cues_by_key() -> Texts:
    return {f"cue{kind.title()}": cue for kind, cue in cues().items()}


def _plan_outlines() -> Texts:
    return {
        "outlineHome": _("home"),
        "outlineJumps": plurals("jump", "jump ×{n}"),
    }


def lesson() -> Texts:
    """Texts for a lesson's page. Some replace the game's texts of the same key."""
    return {
        **_of_game_and_lessons(),
        **_slips(),
        **_plan_lesson(),
        "won": _("Well done!"),
        "wonGoal": _("Well done!"),
        "wonInCentre": _("Well done!"),
        "missed": _("That is not the goal."),
        "wrongHole": _("One peg is left, but on {at}, not {hole}."),
        "blocked": _("No jump is left."),
        "onlyToLook": _("This board is only to look at."),
        "saved": _("Your progress is saved only in this browser."),
        "notSaved": _("Your progress is not being saved: storage is blocked or full."),
        "step": _("Step {n} of {total}"),
        "stepDone": _("Step {n} of {total}, done"),
        "pegsOn": plurals("A peg on {holes}.", "Pegs on {holes}."),
        "pegsBut": _("Pegs everywhere but on {holes}."),
        "helpBlock": _("The block is {holes}."),
        "helpHelper": _("The helper goes from {from} to {to}, and back."),
        "helpPeg": _("Move the peg on {hole}."),
        "markedAre": _("Marked: {holes}."),
        "noWinFound": _("The coach has found no way on from here. Go back a few jumps."),
        "singleJump": _("Next comes a single jump, by the peg on {hole}."),
        "bringsHelper": _("It brings in the helper of a later package."),
        "goBackToSlip": _("Go back there to see the slip."),
        "deadEnd": _("That jump leads to a dead end."),
        "targetGone": plurals(
            "After that jump, you can no longer finish with {n} peg.",
            "After that jump, you can no longer finish with {n} pegs.",
        ),
        "deadEndAt": _("Jump {n}, {jump}, led to a dead end."),
        "tryJump": _("Try {jump}."),
        "tryAnother": _("Take it back, and try another way."),
        "lessonDone": _("Lesson done!"),
        "stillWins": _("You could still win another way."),
        "stillReaches": _("The goal can still be reached another way."),
        "ownWay": _("You are on a way of your own, and can still win."),
        "ownWayToGoal": _("You are on a way of your own, and can still reach the goal."),
        "leftAt": _("You left the plan at jump {n}."),
        "leftMethodAt": _("You left the method at jump {n}."),
        "wonOwnWay": _("Well done! That was a way of your own. Restart to practise this one."),
        "missedHome": _("The other last jump would have ended in the centre."),
        "backToMethod": _("Back to the method"),
        "backToPlan": _("Back to the plan"),
        "practiseIt": _("Practise {it}"),
        "practiseJump": _("Practise this jump"),
        "practice": _("Here is the place where you slipped. Play just this part."),
        "practised": _("That is it! Now try the whole game again."),
        "backToGame": _("Back to the game"),
        "movesSoFar": plurals("{n} move so far, par {par}.", "{n} moves so far, par {par}."),
        "overPar": plurals(
            "Solved in {n} move, but par is {par}. Restart to try for it.",
            "Solved in {n} moves, but par is {par}. Restart to try for it.",
        ),
        "notThere": _("Not that one."),
        "taughtIs": _("The way that this course teaches uses {hole}."),
        "answerIs": _("Choose {hole}."),
        "nextLesson": _("Next lesson"),
        "getCard": _("Get your card"),
        "allLessons": _("All lessons"),
        "counts": _("Yellow {yellow}, blue {blue}, red {red}."),
        "undo": _("Undo"),
        "takeBack": _("Take it back"),
        "next": _("Next"),
    }


def _plan_lesson() -> Texts:
    """Texts for the lesson that is made of any plan."""
    return {
        **_plan_outlines(),
        "planDamaged": _("This link to a plan is damaged or cut short."),
        "singleJumps": plurals("a single jump", "{n} single jumps"),
        "planTitle": _("Learn a plan"),
        "planEnd": _("A plan is easiest to learn from its end. Play its last part: {names}."),
        "planEarlier": _("Now start earlier. New this time: {names}. Then finish as before."),
        "planRehearsal": _("A rehearsal: nothing is named, but Help and Undo are there."),
        "planMemory": _("As on a real board: no rings, no help and no undo."),
        "remember": _("Remember: {outline}."),
        "planLearnt": _("You won from memory! You can now do it on any wooden board."),
    }


def practice() -> Texts:
    """Texts for Practice. Some replace a lesson's texts of the same key."""
    of_the_game = _panel()
    return {
        **lesson(),
        **{key: of_the_game[key] for key in ("aim", "aimOne", "aimGoal")},
        "step": _("Exercise {n} of {total}"),
        "wonOwnWay": _("Well done! That was a way of your own."),
        "yourMistake": _("From your game"),
        "refresher": _("Refresher"),
        "endingAtLevel": _("Ending, level {n}"),
        "youPlayed": _("In your game you played {jump} here. There is a better jump."),
        "turnedMistake": _("You once went wrong here. The board is now turned or mirrored."),
        "oldMistake": _("You once went wrong here."),
        "aimBest": plurals(
            "Finish with {n} peg: that is the best possible.",
            "Finish with {n} pegs: that is the best possible.",
        ),
        "freshEnding": _("This game can still be won, but not with just any jump."),
        "playPackage": _("Play {it}: clear the tinted holes, and leave all other pegs in place."),
        "planFromStart": _("Play the plan that you learnt for this start."),
        "planFromMiddle": _("Find your place in the plan."),
        "pegStays": _("Whatever you do now, a peg stays on {holes}."),
        "pegEndsUp": _("Whatever you do now, a peg ends up on {holes}."),
        "mustBeEmpty": _("That hole has to end up empty."),
        "bothMustBeEmpty": _("Both holes have to end up empty."),
        "notAtFirst": _("That one took help, or a second try."),
        "backTomorrow": _("It comes back tomorrow."),
        "backAfterSlip": _("Because of the slip, it comes back tomorrow."),
        "backInDays": plurals("It comes back in {n} day.", "It comes back in {n} days."),
        "levelReached": _("You have reached level {n}."),
        "solvedOne": _("{place}, solved"),
        "missedOne": _("{place}, missed"),
        "finish": _("Finish"),
        "roundDone": _("Round done"),
        "level": _("Level {n}"),
        "towardLevel": _("On the way to level {n}"),
        "topLevel": _("That is the top level."),
        "levelSince": _("Your level since {date}"),
        "levelOn": _("{date}: level {n}"),
        "solvedAtFirst": plurals(
            "You solved {n} exercise of {total} at the first try.",
            "You solved {n} exercises of {total} at the first try.",
        ),
        "noneAtFirst": _("That was a hard round."),
        "levelRose": _("Your level rose from {before} to {n}."),
        "easierNext": _("The next endings will be a little easier."),
        "comeBackTomorrow": _("Come back tomorrow for another round."),
        "comeBackIn": plurals(
            "Come back in {n} day, or sooner for fresh endings.",
            "Come back in {n} days, or sooner for fresh endings.",
        ),
    }


def card() -> Texts:
    """Texts for a plan's card."""
    return {
        **package_names(),
        **_cues_by_key(),
        **_plan_outlines(),
        **_board_names_by_key(),
        "jump": _("{from} to {to}"),
        "cardTitle": _("A plan on one card"),
        "theGoal": _("goal"),
        "ruleCorner": _("Begin a Six with the corner that lands beside the helper."),
    }


def course() -> Texts:
    """Texts for the list of lessons."""
    return {
        "lessonIsDone": _("Done"),
        "stepsDone": _("{n} of {total} done"),
        "begin": _("Begin"),
        "goOn": _("Go on"),
        "practiceIs": _(
            "A round of Practice has five short exercises: your own mistakes, and endings."
        ),
        "somethingDue": _("Something is due in Practice."),
        "atLevel": _("In Practice, you are at level {n}."),
    }
