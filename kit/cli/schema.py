"""`kit schema`."""

import json

import click

from kit.cli import examples


@click.command(
    epilog=examples(
        "kit schema > scenario.schema.json  # for completion in an editor",
        "kit schema theme > theme.schema.json",
    )
)
@click.argument(
    "kind",
    type=click.Choice(["scenario", "booklet", "system", "theme"], case_sensitive=False),
    default="scenario",
)
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of file.

    To use it in an editor that knows YAML, start your file with this line:

    \b
      # yaml-language-server: $schema=scenario.schema.json
    """
    from kit.resolve.json_schema import json_schema

    click.echo(json.dumps(json_schema(kind), indent=2))
