"""The stated limits. Each is well above real use; input past one is refused with `limit`."""

FILE_BYTES = 20_000_000
NESTING = 40
ALIAS_VALUES = 200_000
COUNT = 50_000
PLAYERS = 16
PAGES = 10_000
SPACES = 500
LEDGER_COLUMNS = 12
