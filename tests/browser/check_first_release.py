"""An upgrade from 1.0.0 itself. It needs the git history, so it runs only when named."""

import subprocess

from tests import known, naive
from tests.releases import served_from

FIRST_RELEASE = "f5ff558"


def test_a_game_begun_in_it_goes_on_offline_and_its_tab_still_plays(new_player, tmp_path):
    files = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=known.ROOT)
    subprocess.run(["tar", "-x"], input=files, cwd=tmp_path, check=True)
    with served_from(tmp_path) as first:
        old = new_player(url=first.url, service_workers="allow").visit()
        assert old.page.locator("#offline").count() == 0
        old.play(*known.BERGHOLT[:2])
    old.expects_failed_requests = True
    with served_from(known.ROOT, first.port):
        new = old.another_tab().wait_for_copy()
        assert old.hint() in naive.moves("english", old.pegs)
    old.play(known.BERGHOLT[2])
    new.reload()
    new.sees(naive.play("english", naive.start(), known.BERGHOLT[:3]))
    assert new.hint() in naive.moves("english", new.pegs)
