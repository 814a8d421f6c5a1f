import pytest

from bot.render.names import drawable


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("Zoë Ångström", "Zoë Ångström"),
        ("Zoe\u0308", "Zoë"),
        ("Дарья", "Дарья"),
        ("𝓐𝓷𝓷", "Ann"),
        ("🌸 Ann 🌸", "Ann"),
        ("A\u202en\u0336n\n", "Ann"),
        ("さくら", None),
        ("Ann 王", None),
        ("سارة", None),
        ("🌸🌸", None),
        ("\u200b", None),
    ],
)
def test_a_name_is_drawn_only_if_the_font_has_its_letters(name, written):
    assert drawable(name) == written
