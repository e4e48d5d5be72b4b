"""`kit schema`."""

import json
from pathlib import Path

import click

from kit.cli import examples


@click.command(
    epilog=examples(
        "kit schema -o scenario.schema.json  # for completion in an editor",
        "kit schema theme -o theme.schema.json",
    )
)
@click.argument(
    "kind",
    type=click.Choice(["scenario", "booklet", "system", "theme"], case_sensitive=False),
    default="scenario",
)
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write it to this new file."
)
def schema(kind: str, output: Path | None) -> None:
    """Print the JSON Schema of a kind of file.

    To use it in an editor that knows YAML, start your file with this line:

    \b
      # yaml-language-server: $schema=scenario.schema.json
    """
    from kit.output_folder import create
    from kit.resolve.json_schema import json_schema

    text = json.dumps(json_schema(kind), indent=2)
    if output is None:
        click.echo(text)
    else:
        create(output, f"{text}\n".encode())
        click.echo(f"wrote {output}")
