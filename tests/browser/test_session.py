"""Views that reach the play page out of order."""

from random import Random

from tests.browser.hands import SETTLED
from tests.browser.test_play_page import first_impulse, played_until


def test_a_view_that_overtakes_another_leaves_no_gap_in_the_log(server, visit):
    game, view = played_until(server, first_impulse)
    page = visit(server, f"/games/{game.id}")
    page.wait_for_selector(SETTLED)
    held = []
    # The page asks for the other side's view, and is kept waiting until the move has come back.
    page.route("**/api/games/*?since=*", lambda route: held.append(route), times=1)
    first, random = view["to_act"], Random(1)
    while game.my_turn()["to_act"] == first:
        game.play(random, 1)
    while not held:
        page.wait_for_timeout(20)
    while game.my_turn()["settled"] < view["settled"] + 6 or game.my_turn()["to_act"] != first:
        game.play(random, 1)
    shown = f"body[data-step='{game.my_turn()['step']}']:is({SETTLED})"
    page.wait_for_selector(shown)
    log = page.locator("#log").text_content()

    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    page.wait_for_selector(shown)
    assert page.locator("#log").text_content() == log
