def pipe(text):
    """Rows parted by semicolons, as a pipe table."""
    head, *rows = text.split(";")
    return "\n".join(f"|{row}|" for row in [head, "|".join(["---"] * (head.count("|") + 1)), *rows]) + "\n"


def column(header, cells):
    return pipe(";".join([f"{header}|Result", *(f"{cell}|Thing" for cell in cells.split())]))
