"""Commands and terminal output. Each command imports its machinery only when it runs."""

import _thread
import codecs
import errno
import gc
import io
import os
import signal
import sys
import threading
from importlib import import_module
from types import FrameType
from typing import Any

import click

from kit import __version__
from kit.names import did_you_mean

# In the order of the help page. Each is the attribute of that name in the module of that name.
COMMANDS = ("new", "preview", "build", "check", "odds", "icons", "template", "schema")

INTERRUPTED = 130
PIPE_CLOSED = 141

_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_PLAIN = dict(zip("″“”′‘’–—−×·…█", "\"\"\"'''---x-.#", strict=True))


def examples(*lines: str) -> str:
    """An epilog for a command's help. The backspace tells click not to rewrap it."""
    parts = [line.partition("  # ") for line in lines]
    width = max(len(command.strip()) for command, _, _ in parts)
    rows = (f"  {command.strip():{width}}   {why}".rstrip() for command, _, why in parts)
    return "\b\nExamples:\n" + "\n".join(rows)


def _plainly(error: UnicodeError) -> tuple[str | bytes, int]:
    """Stand in for a character that the terminal's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    undecoded = "\udc80" <= character <= "\udcff"  # a byte of a file name
    return os.fsencode(character) if undecoded else _PLAIN.get(character, "?"), error.start + 1


def _hush() -> None:
    """Python flushes the output once more as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _interrupt(number: int, frame: FrameType | None) -> None:
    """A compiled library that is stopped while it loads prints a traceback, so the stop waits for it."""
    while frame and frame.f_globals.get("__name__") != "importlib._bootstrap":
        frame = frame.f_back
    if frame is None:
        raise KeyboardInterrupt
    threading.Timer(0.02, _thread.interrupt_main, [number]).start()


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    is_windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or is_windows_pipe


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in COMMANDS:
            command: click.Command = getattr(import_module(f"kit.cli.{cmd_name}"), cmd_name)
            return command
        if cmd_name.startswith("-") or ctx.resilient_parsing:
            return None
        hint = did_you_mean(cmd_name, COMMANDS, f"To print a scenario, run: kit build {cmd_name}")
        raise click.UsageError(f'There is no command "{cmd_name}". {hint}', ctx)

    def main(self, *args: Any, **options: Any) -> Any:
        # Looking through every installed package for plugins would slow each start.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
        codecs.register_error("plainly", _plainly)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="plainly")
        return super().main(*args, **options)

    def invoke(self, ctx: click.Context) -> None:
        # Being told to stop, or losing the terminal, tidies up as Ctrl-C does. `nohup` is obeyed.
        stops = [each for each in _STOPS if signal.getsignal(each) != signal.SIG_IGN]
        before = {each: signal.signal(each, _interrupt) for each in stops}
        # A command makes millions of small objects and few cycles, so looking for cycles only wastes time.
        gc.disable()
        try:
            self._reporting(ctx)
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(INTERRUPTED)
        except OSError as error:
            if _is_closed_pipe(error):
                _hush()
                ctx.exit(PIPE_CLOSED)
            if error.errno != errno.ENOSPC:
                raise
            _hush()
            raise click.ClickException("The disk is full, so the report cannot be written.") from None
        finally:
            for each, handler in before.items():
                signal.signal(each, handler)
            gc.freeze()  # or all that it made would be searched now, just as the program ends
            gc.enable()

    def _reporting(self, ctx: click.Context) -> None:
        from kit.findings import InputError

        try:
            super().invoke(ctx)
        except MemoryError:
            click.echo(
                "error  limit\n   There is not enough memory for this job.\n   Split it, or use --only."
            )
            ctx.exit(1)
        except InputError as refused:
            from kit.cli.report import print_findings

            print_findings(refused.findings)
            ctx.exit(1)
        finally:
            if sys.stdout:
                sys.stdout.flush()


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples(
        "kit build  # print the bundled scenarios into output/",
        'kit new "The Old Mill"  # start a scenario of your own',
        "kit preview the-old-mill.yaml  # see its pages change as you save",
        "kit build the-old-mill.yaml  # check it, then write its kit",
        "kit build --help  # more about one command",
    ),
)
@click.version_option(__version__, prog_name="kit")
def main() -> None:
    """Write a tabletop scenario once, as YAML. kit proves it, then prints everything the table needs."""
