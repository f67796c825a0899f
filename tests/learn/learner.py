"""Plays the pages of Learn under Deno, against the real server. That is far cheaper than a browser.

Nothing is drawn, so the markup, the focus and the browser's history are left to tests/browser.
"""

import json
from datetime import datetime


class Learner:
    """Has the methods of the browser's `Player`. Each returns once the page has come to rest.

    The attributes, such as `message`, are those that `shown` in tests/js/learner.js gives.
    """

    def __init__(self, process):
        self._process = process
        self.pegs = set()

    def do(self, *commands):
        """Run commands of tests/js/learner.js. The coach cannot answer between two of them."""
        print(json.dumps(commands), file=self._process.stdin, flush=True)
        reply = self._process.stdout.readline()
        assert reply, "the page has thrown an error"
        vars(self).update(json.loads(reply))
        self.pegs = set(self.pegs)
        return self

    def arrive_with(self, storage):
        return self.do(["store", storage])

    def set_time(self, time):
        return self.do(["setTime", datetime.fromisoformat(time).timestamp() * 1000])

    def visit(self, path):
        return self.do(["visit", path])

    def reload(self):
        return self.visit(self.address)

    def play(self, *jumps):
        """Press each hole of these jumps. A single hole is pressed too."""
        return self.do(*(["pressHole", hole] for jump in jumps for hole in jump.split("-")))

    def press(self, *actions):
        for action in actions:
            self.do(["press", action])
        return self

    def open_step(self, number):
        return self.do(["press", "step", str(number - 1)])

    def draw(self, *stretches):
        for holes in stretches:
            self.play(*holes).press("add-block")

    def move_last_block_earlier(self):
        self.do(["press", "choose-stretch", str(len(self.stretches) - 1)]).press("earlier")

    def check_plan(self):
        return self.press("check").verdict

    def hint(self):
        return self.press("hint").hint_shown()

    def hint_shown(self):
        return self.marks.get("hint")

    def marked(self, mark):
        return set(self.marks.get(mark, ()))

    def stored(self, key):
        return json.loads(self.storage[key])
