"""Reading each kind of file as the same few kinds of block."""

from kit.findings import Source
from kit.tables.formats.blocks import Document
from kit.tables.formats.sheets import read_sheet
from kit.tables.formats.web_pages import html_blocks

_MARKDOWN = (".md", ".markdown", ".mdx", ".mdown", ".mdwn", ".mkd", ".mkdn", ".mdoc", ".qmd", ".rmd", ".svx")
_WEB_PAGES = (".html", ".htm", ".xhtml")
_SHEETS = (".csv", ".tsv")
SUFFIXES = (*_MARKDOWN, *_WEB_PAGES, *_SHEETS)


def read_document(source: Source) -> Document:
    suffix = source.path.suffix.lower()
    if suffix in _SHEETS:
        return read_sheet(source)
    if suffix in _WEB_PAGES:
        return Document(html_blocks(source, source.text), [])

    from kit.tables.formats.markdown import markdown_blocks

    return Document(markdown_blocks(source), [])
