"""Printing, and turning every way that a command can end into its exit status."""

import gc
import io
import os
import signal
import sys

import click

from grader.errors import BadInput, GraderBroke
from grader.report.text import for_log, literal


def say(text: str, to_errors: bool = False) -> None:
    """Print text that may hold what a student wrote."""
    show(literal(text), to_errors)


def show(text: str, to_errors: bool = False) -> None:
    """Print a report that has already made such text literal, and may be in colour."""
    # An old Windows console prints colour codes as they are.
    is_plain = sys.platform == "win32" or bool(os.environ.get("NO_COLOR"))
    click.echo(for_log(text), err=to_errors, color=False if is_plain else None)


def run(command: click.Command, name: str) -> int:
    gc.set_threshold(200_000)  # imports and cases make many objects that all stay
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a kill tidies up too
    try:
        return int(command.main(prog_name=name, standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        return 2
    except click.Abort:
        say("Stopped. No result was changed.", to_errors=True)
        return 130
    except BadInput as error:
        say(f"Error: {error}", to_errors=True)
        return 2
    except Exception as error:
        if os.environ.get("MAZE_GRADER_DEBUG"):
            raise
        cause = error if isinstance(error, GraderBroke) else f"{type(error).__name__}: {error}"
        say(f"The grader broke: {cause}", to_errors=True)
        return 3
    finally:
        gc.freeze()  # nothing needs collecting on the way out
