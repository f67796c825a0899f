"""Random play in two tabs, while the network delays and drops requests and the server dies.

After every action, each tab's board and saved game must agree with a simple model of the game.
"""

from dataclasses import dataclass, field
from random import Random

from tests import naive
from tests.browser.player import HINT_ON_BOARD
from tests.example_games import CROSS_PEGS

SEED, STEPS = 0, 120


@dataclass
class Model:
    """What one puzzle's save should hold.

    `jumps` includes those that were undone, and `played` counts those that were not. `replaced`
    is the game from before the last Restart, which Undo can bring back.
    """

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
        if self.jumps:
            kept = len(self.replaced["jumps"]) if self.replaced else 0
            if len(self.jumps) > 2 or len(self.jumps) >= kept:
                self.replaced = {"jumps": self.jumps, "played": self.played}
            self.jumps, self.played = [], 0


class Walk:
    """Does each action both to the page and to the model."""

    def __init__(self, player, proxy, seed):
        self.proxy = proxy
        # The network has its own generator, so that its timing cannot change the player's choices.
        self.chooser, self.network = Random(seed), Random(seed)
        self.models = {
            "classic": Model("english", naive.start()),
            "figure:cross": Model("english", CROSS_PEGS),
            "start:triangle:a1": Model("triangle", naive.start("triangle")),
        }
        self.tab = player
        self.puzzles = {player: "classic", player.another_tab(): "classic"}
        self.held = []
        self.reliable = False
        player.page.context.route("**/api/*", self.route_unreliably)

    def route_unreliably(self, route):
        """Hold the request back, drop it, or let it through."""
        roll = 1 if self.reliable else self.network.random()
        if roll < 0.4:
            self.held.append(route)
        elif roll < 0.55:
            route.abort()
        else:
            route.continue_()

    @property
    def model(self):
        return self.models[self.puzzles[self.tab]]

    def jump(self):
        if legal := sorted(naive.moves(self.model.board, self.model.pegs)):
            jump = self.chooser.choice(legal)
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

    def toggle_coach(self):
        self.press("c")

    def change_tab(self):
        self.tab = next(tab for tab in self.puzzles if tab is not self.tab)

    def change_puzzle(self):
        self.restart_server()
        self.reliable = True
        self.puzzles[self.tab] = self.chooser.choice(list(self.models))
        self.tab.pick(self.puzzles[self.tab])
        self.reliable = False

    def reload(self):
        self.restart_server()
        self.tab.reload()

    def deliver_late(self):
        self.network.shuffle(self.held)
        while self.held:
            self.held.pop().continue_()

    def kill_server(self):
        self.proxy.stop()

    def restart_server(self):
        if self.proxy.stopped.is_set():
            self.proxy.start()

    def check(self):
        for tab, puzzle in self.puzzles.items():
            model = self.models[puzzle]
            tab.wait_for_pegs(model.pegs)
            assert tab.status == naive.status(model.board, model.pegs)
            assert tab.page.evaluate(HINT_ON_BOARD) in {
                False,
                *naive.moves(model.board, model.pegs),
            }
            # This has to wait, because what one tab stores takes a moment to reach the other.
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
    Walk.toggle_coach: 1,
    Walk.change_tab: 3,
    Walk.change_puzzle: 2,
    Walk.reload: 2,
    Walk.deliver_late: 4,
    Walk.kill_server: 1,
    Walk.restart_server: 2,
}


def test_nothing_is_lost_on_a_random_walk(new_player, proxy):
    player = new_player(url=proxy.url)
    player.expects_failed_requests = True
    walk = Walk(player.visit(), proxy, SEED)
    steps = Random(SEED).choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS)
    assert set(steps) == set(WEIGHTS)
    for step in steps:
        print(step.__name__)
        step(walk)
        walk.check()
    walk.reliable = True
    walk.deliver_late()
