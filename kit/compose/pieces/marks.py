"""What tells one set of pieces from the next."""

from kit.compose.job import Job


def table_marks(job: Job) -> list[str]:
    """One for each table. A single table needs none."""
    tables = job.settings.tables
    return [job.theme.say("Table {number}", number=n) if tables > 1 else "" for n in range(1, tables + 1)]
