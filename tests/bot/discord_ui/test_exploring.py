from bot.usecases.game_access import STALE
from tests.support.tables import klondike, spider
from tests.support.world import BUTTON, GALLERY, TEXT, walk

STACK = "## TS .. ..\n9S\n8H\n7C\n6D"


def ends(saved):
    return [" ".join(card.code for card in up) for _, up in saved.game.table.columns]


async def test_one_tap_carries_a_stack_and_one_undo_takes_it_back(world, ann):
    table = await ann.sit_at("spider", spider(STACK))
    assert "taps 4 to column 2" in table.alt
    requests = len(world.env.http_requests)
    await ann.press("1")
    assert len(world.env.http_requests) == requests + 1
    assert "9♠…6♦ · 1 → 2, onto 10♠, in 9 moves. Turned over K♣." in table.text
    assert "** · 9 moves ·" in table.text
    assert ends(await ann.saved())[1] == "TS 9S 8H 7C 6D"
    assert "Took back 9♠…6♦ · 1 → 2." in (await ann.press("Undo")).text
    assert (await ann.saved()).game.position == spider(STACK)
    assert "** · 19 moves ·" in (await ann.press("Redo")).text
    assert "Redo" not in table.enabled


async def test_other_moves_lists_the_stack_moves_that_a_tap_does_not_make(ann):
    await ann.sit_at("spider", spider(STACK))
    await ann.choose("7♣ 6♦ · 1 → 3, empty")
    assert ends(await ann.saved())[:4] == ["9S 8H", "TS", "7C 6D", ""]


async def test_tidy_makes_every_join_with_one_press_and_is_not_help(ann):
    table = await ann.sit_at("spider", spider("## ## ## ## ..\n9S 9H 5S 5H\n8H 8S 4H"))
    assert "Tidied, in 4 moves." in (await ann.press("Tidy")).text
    saved = await ann.saved()
    assert ends(saved)[:5] == ["9S 8S", "9H 8H", "5S", "5H 4H", ""]
    assert not saved.game.tally.helped
    assert "Tidy" not in table.enabled


async def test_go_back_reaches_a_deal_in_one_choice_and_can_return(ann):
    table = await ann.slash("spider new", suits=2, deal=1)
    assert "Go back" not in table.enabled
    await ann.type_moves("8-1 2-3 3-9")
    before_deal = (await ann.saved()).game.position
    await ann.press_all("Deal", "Deal", "Deal")
    latest = (await ann.saved()).game.position

    await ann.press("Go back")
    await ann.choose("Before deal 1 (3 turns)")
    assert (await ann.saved()).game.position == before_deal
    assert "7 moves" in table.text
    assert "Took back 3 turns." in table.text

    await ann.press("Go back")
    await ann.choose("Forward again (3 turns)")
    assert (await ann.saved()).game.position == latest


async def test_forward_again_returns_to_where_go_back_was_pressed(ann):
    await ann.slash("spider new", suits=1, deal=1)
    await ann.press_all(*["Hint", "Play hint"] * 6, "Undo", "Undo")
    where_she_was = (await ann.saved()).game.position
    await ann.press("Go back")
    await ann.choose("The start (4 turns)")
    await ann.press("Go back")
    assert "Returned to where you were" in (await ann.choose("Forward again (4 turns)")).text
    assert (await ann.saved()).game.position == where_she_was
    assert "Forward again (1 turn)" in (await ann.press("Go back")).options


async def test_a_choice_from_an_outdated_go_back_list_changes_nothing(ann):
    table = await ann.slash("spider new", suits=2, deal=1)
    await ann.press_all("8", "Deal", "Go back")
    await ann.slash("spider move", moves="deal")
    assert str(STALE) in (await ann.choose("The start (2 turns)", on=table)).text
    assert (await ann.saved()).game.depth == 3


async def test_a_seen_stock_card_is_drawn_to_and_played_with_one_choice(ann):
    table = await ann.sit_at("klondike", klondike("## ##\nKS 9H", waste="QH 5C 7C", stock="4D"))
    assert next(iter(table.options)) == "Q♥ · 3 draws → 1, onto K♠"
    await ann.choose("Q♥ · 3 draws → 1, onto K♠")
    assert ends(await ann.saved())[0] == "KS QH"
    await ann.choose("Draw to a card…")
    assert list(table.options) == [
        "5♣ · 1 draw",
        "7♣ · 2 draws",
        "4♦ · 3 draws",
        "Back to other moves",
    ]
    assert "Drew 2 times, to 7♣." in (await ann.choose("7♣ · 2 draws")).text


async def test_klondike_offers_finish_with_cards_left_in_the_stock(ann):
    position = klondike("[KS] KH KD\nQS", waste="KC QH", stock="QD", home="JS JH JD QC")
    table = await ann.sit_at("klondike", position, draw=3)
    assert "Finish" not in table.labels
    await ann.press("1")
    assert "You won" in (await ann.press("Finish")).text


async def test_an_ace_in_the_first_layout_goes_home_at_the_deal_and_after_a_restart(ann):
    table = await ann.slash("klondike new", deal=1)
    assert "A♥ A♠ went to the foundations." in table.text
    assert "** · 0 moves" in table.text
    assert "Undo" not in table.enabled
    first = (await ann.saved()).game.position
    await ann.press_all("Draw", "Menu", "Restart")
    assert (await ann.saved()).game.position == first
    assert "Took back the restart." in (await ann.press("Undo")).text


async def test_an_ace_in_the_first_layout_stays_with_auto_move_off(ann):
    await ann.switch("Auto-move")
    await ann.slash("klondike new", deal=1)
    assert not any((await ann.saved()).game.table.foundations)


async def test_typing_only_what_auto_move_has_played_says_so(ann):
    await ann.slash("freecell new", deal=24)
    assert "already played" in (await ann.slash("freecell move", moves="4-f")).text


async def test_the_clock_reads_the_time_now(world, ann):
    await ann.slash("spider new", suits=2, deal=1)
    await world.wait(67)
    assert "1 move · score 0 · #1 · practice · 1:07\n" in (await ann.press("8")).text
    assert "Every move is saved" not in ann.screen.text
    await world.wait(10)
    assert "Every move is saved" in (await ann.press("Menu")).text
    assert "· 1:17\n" in ann.screen.text


async def test_nothing_comes_or_goes_below_the_picture(ann):
    def below_the_picture():
        parts = list(walk(table.message.components))
        parts = parts[[part["type"] for part in parts].index(GALLERY) :]
        return [
            (part["type"], part.get("label")) for part in parts if part["type"] in (BUTTON, TEXT)
        ]

    table = await ann.slash("spider new")
    first = below_the_picture()
    table = await ann.sit_at("spider", spider("## ##\n9S 9D\n8H"))
    assert "Stuck" in (await ann.press("1")).text
    assert below_the_picture() == first


async def test_a_setting_changed_from_the_menu_shows_on_the_way_back(ann):
    table = await ann.slash("spider new")
    settings = await ann.press_all("Menu", "Settings")
    assert settings.private
    await ann.press("Text table: off")
    assert (await ann.press("Back", on=table)).picture is None


async def test_black_suits_are_kept_from_becoming_emoji_in_lists_help_and_text(ann):
    table = await ann.sit_at("spider", spider(STACK))
    labels = [option["label"] for option in table.parts(3)[0]["options"]]
    await ann.switch("Text table")
    pages = [await ann.press("Menu"), await ann.press("Help")]
    for words in (" ".join(labels), *(page.markdown for page in pages)):
        black = words.count("♠") + words.count("♣")
        assert black == words.count("♠\ufe0e") + words.count("♣\ufe0e") > 0


async def test_the_menu_says_once_that_the_game_is_saved_and_names_draws_only_in_klondike(ann):
    for solitaire in ("spider", "klondike", "freecell"):
        await ann.slash(f"{solitaire} new", deal=1)
        menu = await ann.press("Menu")
        assert menu.text.count("Every move is saved") == 1
        assert ("not counting draws" in menu.text) == (solitaire == "klondike")


async def test_going_back_by_mistake_is_reversed_with_one_press_for_one_move(world, ann):
    table = await ann.slash("spider new", suits=2, deal=1)
    await ann.type_moves("8-1 2-3 3-9 deal deal")
    latest = (await ann.saved()).game.position
    await ann.press("Go back")
    await ann.choose("The start (5 turns)")
    await world.restart()
    await ann.press("Undo that")
    assert (await ann.saved()).game.position == latest
    assert "** · 7 moves ·" in table.text
    assert "Took back the deal." in (await ann.press("Undo")).text


async def test_undo_that_returns_to_where_the_player_was_and_no_further(ann):
    await ann.slash("spider new", suits=2, deal=1)
    await ann.type_moves("8-1 deal deal deal undo")
    before = (await ann.saved()).game.position
    await ann.press("Go back")
    await ann.choose("Before deal 1 (2 turns)")
    assert "Redo" in (await ann.press("Undo that")).enabled
    assert (await ann.saved()).game.position == before


async def test_go_back_stops_at_a_restart_which_undo_takes_back(ann):
    await ann.slash("spider new", suits=2, deal=1)
    await ann.press_all("Deal", "Menu", "Restart", "Go back")
    assert "Undo takes the restart back." in ann.screen.text
    assert list((await ann.press_all("Deal", "Go back")).options) == ["The start (1 turn)"]
