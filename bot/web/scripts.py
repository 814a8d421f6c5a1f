"""Joining the page's JavaScript modules into one script, when the bot starts.

Fetched one by one, they would take over a second on a phone's network. The modules may use only
the forms of `import` and `export` that the patterns here match, and may not import in a circle.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import (?:(?:\* as )?(?P<names>[^";]+) from )?"\./(?P<file>[\w.]+)";', re.M)
_EXPORT = re.compile(r"^export (?P<declaration>(?:async )?(?:function|const) (?P<name>\w+))", re.M)


def joined_modules(entry: Path) -> str:
    """Bundle the module `entry` and all that it imports into one script.

    Each module runs once, after its imports, in a scope of its own.
    """
    joined: dict[str, str] = {}

    def add(file: str) -> None:
        source = entry.with_name(file).read_text(encoding="utf-8")
        for imported in _IMPORT.finditer(source):
            if imported["file"] not in joined:
                add(imported["file"])
        exports = ", ".join(export["name"] for export in _EXPORT.finditer(source))
        body = _EXPORT.sub(r"\g<declaration>", _IMPORT.sub(_as_constant, source))
        joined[file] = f'modules["{file}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    add(entry.name)
    return "const modules = {};\n" + "".join(joined.values())


def _as_constant(imported: re.Match[str]) -> str:
    names, file = imported["names"], imported["file"]
    return f'const {names} = modules["{file}"];' if names else ""
