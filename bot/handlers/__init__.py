"""From a command or a control to a use case and its screen, for both front ends."""

from importlib import import_module
from pkgutil import iter_modules

# Importing a module registers its handlers and drawers.
for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
