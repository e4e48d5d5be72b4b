"""Commands and terminal output. Each command imports its machinery only when it runs."""

import click

from kit import __version__


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="kit")
def main() -> None:
    """Write a tabletop scenario once, as YAML. kit proves it, then prints everything the table needs."""
