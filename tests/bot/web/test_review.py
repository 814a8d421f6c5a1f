"""What a review and an ending say in a browser."""

from tests.bot.web.test_whole_games import resign
from tests.support.loopback.tab import words_of
from tests.support.losing import BEFORE_A_BAD_STACK_MOVE, LOSING, lose


async def test_a_stack_move_is_one_step_with_one_arrow(ann, tab_of):
    await ann.slash("spider new", suits=2, deal=13)
    await ann.slash("spider move", moves=f"{BEFORE_A_BAD_STACK_MOVE} 7-10x4")
    tab = await tab_of(ann)
    await resign(tab)
    await tab.press("Review")
    study = (await tab.press("Move 14"))["study"]
    assert (study["shown"], len(study["steps"])) == (13, 15)
    assert study["steps"][13]["table"]["hint"] == {"source": "7", "size": 4, "target": "10"}
    assert "Moves 14 to 16: Moving" in tab.text
    assert (await tab.press("Played"))["study"]["shown"] == 14
    await tab.press("Try it")
    assert "Hint shows the better line" in tab.text


async def test_the_losing_move_is_named_once(ann, tab_of):
    await lose(ann, "freecell")
    tab = await tab_of(ann)
    await resign(tab)
    await tab.press("Review")
    assert tab.text.count(LOSING["freecell"].words) == 1
    assert tab.text.count("keeps the win") == 1
    await tab.press("Play from here")
    assert "Hint knows the winning line" in tab.text


async def test_a_won_daily_speaks_of_par_once(ann, tab_of):
    await ann.slash("freecell daily")
    tab = await tab_of(ann)
    assert "**Par** for these cards" in (await ann.win()).text
    await tab.open()
    assert "Par for" not in tab.text
    verdict = words_of((await tab.next("verdict"))["lines"][0])
    assert verdict.startswith("This win is ")
    assert verdict.endswith(" par.")
