"""The handlers of commands and controls, for both Discord and the browser.

Each handler calls a use case and returns the screen to show.
"""

from importlib import import_module
from pkgutil import iter_modules

# Importing a module registers its handlers and drawers.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
