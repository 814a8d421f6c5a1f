import re

import pytest

from bot.screens.names import plain


def shown(text):
    return re.sub(r"\\(.)", r"\1", text).replace("\u200b", "")


@pytest.mark.parametrize(
    "name",
    [
        "**x**",
        "||x||",
        "`x`",
        "[a](b)",
        "@everyone",
        "<@123>",
        "<#1>",
        "https://a.io",
        ":x:",
        "a\\",
    ],
)
def test_a_name_shows_as_typed_and_does_nothing(name):
    written = plain(name)
    assert shown(written) == name
    assert not re.search(r"[*_|`\[\]<>]", re.sub(r"\\.", "", written))
    assert not re.search(r"@\w|:/|:\w|\.\w", written)


def test_a_name_cannot_start_a_line_of_its_own():
    assert plain("a\n# b") == "a \\# b"


def test_names_in_other_scripts_are_kept_and_right_to_left_ones_isolated():
    assert plain("さくら") == "さくら"
    assert plain("\u202eليلى") == "\u2068ليلى\u2069"
