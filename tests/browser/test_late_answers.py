"""A choice made while the server is still answering about the one before it."""

from playwright.sync_api import expect


def choose_while_held(page, path, first, second):
    held = []
    page.route(f"**/api{path}", lambda route: held.append(route), times=1)
    first()
    while not held:
        page.wait_for_timeout(20)
    second()
    held[0].continue_()


def test_an_aid_starts_with_the_option_chosen_last(server, visit):
    page = visit(server, "/aids/kasserine/umpire")
    keeps = page.get_by_label("What it keeps")
    expect(keeps).to_be_visible()
    choose_while_held(
        page,
        "/aids/options",
        page.get_by_text("The Gap").click,
        lambda: keeps.select_option("losses"),
    )
    with page.expect_request("**/api/aids") as started:
        page.get_by_role("button", name="Start").click()
    assert started.value.post_data_json["options"]["keeps"] == "losses"


def test_a_game_starts_with_both_groups_as_chosen(server, visit):
    page = visit(server, "/")
    axis, allies = (page.locator(f"#groups #{side}_group") for side in ("axis", "allies"))
    chosen = {}

    def choose(group):
        chosen[group.get_attribute("id")] = group.select_option(index=3)[0]

    choose_while_held(page, "/options", lambda: choose(axis), lambda: choose(allies))
    with page.expect_request("**/api/games") as started:
        page.locator("#new-game").evaluate("(form) => form.requestSubmit()")
    assert started.value.post_data_json["options"] == chosen
