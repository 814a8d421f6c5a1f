"""Bring every catalogue in `assets/languages/` up to date with the messages in the code.

`python -m training.catalogues [CODE ...]` also creates a catalogue for each new language code
given, such as `it`.
"""

import argparse
import ast
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "assets" / "languages"
FUNCTIONS = {
    "say": ["message"],
    "Phrase": ["message"],
    "say_plural": ["message", "plural"],
    "PluralPhrase": ["message", "plural"],
    "say_as": ["meaning", "message"],
}


class Marked(NamedTuple):
    """A call in the source that marks a message for translation."""

    file: str
    call: ast.Call
    note: str
    """The text of the "Translators:" comment above the call, or an empty string."""
    message: str
    plural: str | None = None
    meaning: str | None = None


def marked_calls() -> Iterator[Marked]:
    """Yield every call in bot/ and engine/ that marks a message for translation.

    Babel's own extractor is not used, because before Python 3.12 it misses calls in f-strings.
    """
    for path in sorted([*ROOT.glob("engine/**/*.py"), *ROOT.glob("bot/**/*.py")]):
        source = path.read_text(encoding="utf-8")
        calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
        lines = source.splitlines()
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            parts = FUNCTIONS.get(call.func.id) if isinstance(call.func, ast.Name) else None
            if parts and not _passes_a_phrase_on(call):
                texts = dict(zip(parts, map(ast.literal_eval, call.args), strict=False))
                above = takewhile(_is_comment, reversed(lines[: call.lineno - 1]))
                comment = " ".join(line.strip(" #") for line in reversed(list(above)))
                note = comment.partition("Translators: ")[2]
                yield Marked(path.relative_to(ROOT).as_posix(), call, note, **texts)


def messages_in_code() -> Catalog:
    found = Catalog()
    for each in marked_calls():
        found.add(
            (each.message, each.plural) if each.plural else each.message,
            locations=[(each.file, 0)],
            auto_comments=[each.note] if each.note else [],
            context=each.meaning,
        )
    return found


def _passes_a_phrase_on(call: ast.Call) -> bool:
    """Return whether the call's message is `self.message`, as it is inside `Phrase` itself.

    This is the only message that need not be a string literal.
    """
    return ast.unparse(call.args[0]) == "self.message"


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def update(path: Path, messages: Catalog) -> None:
    """Create or update the catalogue at `path`, so that it lists exactly `messages`.

    A message whose English has changed keeps its old translation, marked as fuzzy. The bot does
    not use a fuzzy translation.
    """
    catalogue = read(path) if path.exists() else _new(path.stem)
    catalogue.update(messages, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    left = sum(each.fuzzy or "" in _forms(each.string) for each in catalogue if each.id)
    print(f"{path.name}: {left} of {len(catalogue)} messages are still to be translated.")


def _new(code: str) -> Catalog:
    """Return an empty catalogue, with a header comment in which to write its glossary."""
    return Catalog(
        code,
        header_comment="# Glossary",
        project="spiderbot",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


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
