"""Every language has every message, with the same values, commands and markup."""

import re
from gettext import c2py
from string import Formatter

import pytest

from training.catalogues import FOLDER, ROOT, marked_calls, messages_in_code, read

CATALOGUES = sorted(FOLDER.glob("*.po"))
FIX = "Run `python -m training.catalogues`, and translate what it adds."


@pytest.fixture(scope="session")
def in_code():
    return {(each.context, each.id) for each in messages_in_code() if each.id}


def values_in(text):
    fields = Formatter().parse(text)
    return {(name, spec, how) for _, name, spec, how in fields if name is not None}


def fixed_parts(text):
    """What a translation must carry over, as it is."""
    return sorted(re.findall(r"`/[^`]*`|\*\*|\]\(", text)), text.count("`")


def faults_of(message, plural_form):
    if not message.pluralizable:
        pairs = [(message.id, message.string, set())]
    else:
        pairs = []
        for form, translation in enumerate(message.string):
            # Only a form that stands for one alone may leave the number out.
            is_for_one = [n for n in range(200) if plural_form(n) == form] == [1]
            pairs.append((message.id[1], translation, {("n", "", None)} if is_for_one else set()))
    for english, translation, optional in pairs:
        if message.fuzzy or not translation:
            yield f"Not translated: {english}"
        elif (values_in(english) ^ values_in(translation)) - optional:
            yield f"Other values: {translation}"
        elif fixed_parts(english) != fixed_parts(translation):
            yield f"Other commands or markup: {translation}"


def test_six_languages_are_shipped():
    assert {path.stem for path in CATALOGUES} >= {"de", "es", "fr", "pt_BR", "ru", "tr"}


def test_every_catalogue_is_whole_and_sound(in_code):
    for path in CATALOGUES:
        catalogue = read(path)
        messages = [each for each in catalogue if each.id]
        assert {(each.context, each.id) for each in messages} == in_code, f"{path.name}: {FIX}"
        plural_form = c2py(catalogue.plural_expr)
        faults = [fault for each in messages for fault in faults_of(each, plural_form)]
        assert not faults, path.name


def test_what_is_said_at_once_is_given_its_values():
    """A missing one would fail only when it is shown."""
    for each in marked_calls():
        given = {keyword.arg for keyword in each.call.keywords}
        is_filled_later = each.file == "bot/web/words.py" or None in given
        if each.call.func.id.startswith("say") and not is_filled_later:
            wanted = {name for name, _, _ in values_in(each.plural or each.message)}
            assert wanted - {"n"} == given - {"n"}, (each.file, each.message)


def test_the_engine_and_the_store_finish_no_prose():
    for path in [*ROOT.glob("engine/**/*.py"), *ROOT.glob("bot/store/**/*.py")]:
        source = path.read_text(encoding="utf-8")
        assert not re.search(r"engine.language import .*\bsay", source), path
