"""Bring every catalogue in `assets/languages/` up to date with the messages in the code.

`python -m training.catalogues [CODE ...]` also starts one for each new code, such as `it`.
"""

import argparse
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "assets" / "languages"
# By function: which of its arguments are the message, its plural and its meaning.
KEYWORDS = {
    "say": (1,),
    "Phrase": (1,),
    "say_plural": (1, 2),
    "PluralPhrase": (1, 2),
    "say_as": ((1, "c"), 2),
}


def messages_in_code() -> Catalog:
    found = Catalog()
    for path in sorted([*ROOT.glob("engine/**/*.py"), *ROOT.glob("bot/**/*.py")]):
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        marked = extract_from_file("python", path, KEYWORDS, ["Translators:"], None, True)
        for _, message, comments, meaning in marked:
            found.add(message, locations=place, auto_comments=comments, context=meaning)
    return found


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, messages: Catalog) -> None:
    """A message whose English has changed keeps its translation, marked as fuzzy and unused."""
    catalogue = read(path) if path.exists() else _new(path.stem)
    catalogue.update(messages, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    left = sum(each.fuzzy or "" in _forms(each.string) for each in catalogue if each.id)
    print(f"{path.name}: {left} of {len(catalogue)} messages are still to be translated.")


def _new(code: str) -> Catalog:
    return Catalog(code, project="spiderbot", header_comment="# spiderbot", fuzzy=False)


def _forms(translation: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [translation] if isinstance(translation, str) else list(translation or [""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE")
    new = {FOLDER / f"{code}.po" for code in parser.parse_args().codes}
    messages = messages_in_code()
    for path in sorted(new | set(FOLDER.glob("*.po"))):
        update(path, messages)


if __name__ == "__main__":
    main()
