"""Whatever the player and the network do, the page, the save and a simple model agree."""

from dataclasses import dataclass, field
from random import Random

import pytest

from tests import naive
from tests.serving import Server

STEPS = 120
CROSS = frozenset(["d2", "c3", "d3", "e3", "d4", "d5"])


@dataclass
class Model:
    board: str
    start: frozenset
    jumps: list = field(default_factory=list)
    played: int = 0
    replaced: dict | None = None

    @property
    def pegs(self):
        return naive.play(self.board, self.start, self.jumps[: self.played])

    def play(self, jump):
        if self.jumps[self.played :][:1] != [jump]:
            self.jumps = [*self.jumps[: self.played], jump]
        self.played += 1

    def undo(self):
        if self.played:
            self.played -= 1
        elif self.replaced and not self.jumps:
            self.jumps, self.played = self.replaced["jumps"], self.replaced["played"]
            self.replaced = None

    def redo(self):
        self.played = min(self.played + 1, len(self.jumps))

    def restart(self):
        if self.played:
            kept = len(self.replaced["jumps"]) if self.replaced else 0
            if len(self.jumps) > 2 or len(self.jumps) >= kept:
                self.replaced = {"jumps": self.jumps, "played": self.played}
            self.jumps, self.played = [], 0


class Walk:
    def __init__(self, player, server, seed):
        self.server = server
        # Two generators, so that the network's timing does not change the player's choices.
        self.walker, self.network = Random(seed), Random(seed)
        self.models = {
            "classic": Model("english", naive.start()),
            "figure:cross": Model("english", CROSS),
            "start:triangle:a1": Model("triangle", naive.start("triangle")),
        }
        self.tab = player
        self.puzzles = {player: "classic", player.another_tab(): "classic"}
        self.held = []
        self.reliable = False
        player.page.context.route("**/api/*", self.meddle)

    def meddle(self, route):
        """Requests go through, wait, or are lost."""
        fate = 1 if self.reliable else self.network.random()
        if fate < 0.4:
            self.held.append(route)
        elif fate < 0.55:
            route.abort()
        else:
            route.continue_()

    @property
    def model(self):
        return self.models[self.puzzles[self.tab]]

    def jump(self):
        if legal := sorted(naive.moves(self.model.board, self.model.pegs)):
            jump = self.walker.choice(legal)
            self.tab.page.keyboard.press("Escape")
            self.tab.play_at_once([jump])
            self.model.play(jump)

    def press(self, key):
        self.tab.page.keyboard.press(key)

    def undo(self):
        self.press("u")
        self.model.undo()

    def redo(self):
        self.press("y")
        self.model.redo()

    def restart(self):
        self.press("r")
        self.model.restart()

    def hint(self):
        self.press("h")

    def switch_the_coach(self):
        self.press("c")

    def change_tab(self):
        self.tab = next(tab for tab in self.puzzles if tab is not self.tab)

    def change_puzzle(self):
        self.revive()
        self.reliable = True
        self.puzzles[self.tab] = self.walker.choice(list(self.models))
        self.tab.pick(self.puzzles[self.tab])
        self.reliable = False

    def reload(self):
        self.revive()
        self.tab.reload()

    def deliver_late(self):
        self.network.shuffle(self.held)
        while self.held:
            self.held.pop().continue_()

    def kill(self):
        self.server.kill()

    def revive(self):
        if self.server.process.poll() is not None:
            self.server.start()

    def check(self):
        for tab, puzzle in self.puzzles.items():
            model = self.models[puzzle]
            tab.sees(model.pegs)
            assert tab.status == naive.status(model.board, model.pegs)
            hint = tab.page.evaluate("""["from", "to"].map(
                (end) => document.querySelector(`[data-hint=${end}]`)?.dataset.hole).join("-")""")
            assert hint in {"-", *naive.moves(model.board, model.pegs)}
            # Another tab's write takes a moment to arrive.
            tab.page.wait_for_function(
                """([key, expected]) => {
                    const {game, played, replaced} = JSON.parse(localStorage[key]);
                    const was = replaced && [replaced.jumps, replaced.played];
                    return JSON.stringify([game.jumps, played, was]) === JSON.stringify(expected);
                }""",
                arg=[
                    f"peg-solitaire:game:{puzzle}",
                    [model.jumps, model.played, model.replaced and list(model.replaced.values())],
                ],
                polling=20,
            )


WEIGHTS = {
    Walk.jump: 12,
    Walk.undo: 5,
    Walk.redo: 3,
    Walk.restart: 2,
    Walk.hint: 4,
    Walk.switch_the_coach: 1,
    Walk.change_tab: 3,
    Walk.change_puzzle: 2,
    Walk.reload: 2,
    Walk.deliver_late: 4,
    Walk.kill: 1,
    Walk.revive: 2,
}


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_on_a_random_walk(new_player, seed):
    with Server() as server:
        player = new_player(url=server.url)
        player.expects_failed_requests = True
        walk = Walk(player.visit(), server, seed)
        for step in Random(seed).choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
            print(step.__name__)
            step(walk)
            walk.check()
        walk.reliable = True
        walk.deliver_late()
