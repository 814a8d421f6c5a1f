"""The command line's entry point and argument parser.

A command's module is imported only when it runs, so that `deal` starts at once.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bot.cli import arguments
from bot.cli.allocator import give_back_large_blocks
from bot.cli.solver_cache import choose_solver_cache
from bot.model.refusal import Refusal

SOLVING = ("serve", "demo", "forget", "restore", "solve", "puzzles")


def main(argv: Sequence[str] | None = None) -> None:
    _prepare_streams()
    try:
        options = vars(parser().parse_args(argv))
        module, function = options.pop("run").split(":")
        if module in SOLVING:
            choose_solver_cache()
            give_back_large_blocks()
        getattr(import_module(f"bot.cli.{module}"), function)(**options)
        sys.stdout.flush()
    except Refusal as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader, such as `head`, has closed the pipe. Python would flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        sys.exit(f"Could not use {error.filename or 'a file'}: {error.strerror or error}.")


def _prepare_streams() -> None:
    # A service manager may start us with a stream closed, which Python shows as None.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    # On Windows, redirected output defaults to an encoding that lacks the suit symbols.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="spiderbot", description="Solitaire for Discord. With no command, runs the bot."
    )
    top.set_defaults(run="serve:serve")
    commands = top.add_subparsers(metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        return sub

    command("setup", "setup:setup", "Set up the Discord application, or check it.")

    demo = command("demo", "demo:demo", "Run the bot in a browser, with no token.")
    demo.add_argument(
        "--port", type=arguments.port, default=0, help="(default: the last run's, or any free one)"
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the address")
    demo.add_argument(
        "--database", type=arguments.file, default=Path("spiderbot-demo.db"), metavar="FILE"
    )

    for name, summary in (
        ("deal", "Show a deal."),
        ("replay", "Play the moves on standard input, and show the result."),
    ):
        sub = command(name, f"tables:{name}", summary)
        _add_variant(sub)
        sub.add_argument("number", type=arguments.deal_number, metavar="NUMBER")
        sub.add_argument("--png", type=arguments.file, metavar="FILE", help="also draw the table")
        if name == "replay":
            sub.add_argument("--auto-move", action="store_true", help="play with auto-move on")

    solve = command("solve", "solve:solve_deals", "Solve deals.")
    _add_variant(solve)
    solve.add_argument("numbers", type=arguments.deal_numbers, metavar="FIRST[-LAST]")
    solve.add_argument(
        "--seconds", type=arguments.seconds, default=10, metavar="S", help="a deal (default: 10)"
    )
    solve.add_argument(
        "--jobs", type=arguments.jobs, default=1, metavar="N", help="threads (default: 1)"
    )
    solve.add_argument("--hints", action="store_true", help="play by Hint alone, with no undo")

    puzzles = command("puzzles", "puzzles:puzzles", "Print fresh Spider puzzles.")
    puzzles.add_argument(
        "variant", type=arguments.spider_variant, metavar="VARIANT", help=arguments.SPIDER_KEYS
    )
    puzzles.add_argument("how_many", type=arguments.how_many, metavar="COUNT")
    puzzles.add_argument("--json", dest="as_json", action="store_true", help="print JSON")

    backup = command("backup", "backup:backup", "Copy the database. The bot may be running.")
    backup.add_argument("file", type=arguments.backup_file, metavar="FILE", help="or a folder")
    restore = command("restore", "restore:restore", "Put a backup in place. Stop the bot first.")
    restore.add_argument("file", type=arguments.file, metavar="FILE")
    forget = command("forget", "forget:forget", "Erase one player. The bot may be running.")
    forget.add_argument("user_id", type=arguments.user_id, metavar="USER_ID")
    command("health", "health:health", "Ask the running bot whether it is well. Exits 1 if not.")
    return top


def _add_variant(command: argparse.ArgumentParser) -> None:
    command.add_argument("variant", type=arguments.variant, metavar="VARIANT", help=arguments.KEYS)
    command.add_argument("--json", dest="as_json", action="store_true", help="print JSON")
