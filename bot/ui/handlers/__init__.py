"""From a command or a control to a use case and its screen, one module a feature."""

from importlib import import_module
from pkgutil import iter_modules

from bot.playing.router import check_all_handled
from bot.ui.drawers import check_all_drawn

# Importing a module registers its handlers and drawers. One that is missing stops the start.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
check_all_handled()
check_all_drawn()
