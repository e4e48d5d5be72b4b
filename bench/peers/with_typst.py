"""Compile job.typ with the given fonts, with PDF tags (Typst's default) or without (its fastest)."""

import sys

import typst

fonts, tags = sys.argv[1:]
typst.compile(
    "job.typ",
    output="peer.pdf",
    font_paths=[fonts],
    ignore_system_fonts=True,
    sys_inputs={"data": "data.json"},
    pdf_tags=tags == "tags",
)
