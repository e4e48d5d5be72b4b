"""The stated limits. Each is well above real use; input past one is refused with `limit`."""

FILE_BYTES = 20_000_000
NESTING = 40
ALIAS_VALUES = 200_000
COUNT = 50_000
PLAYERS = 16
PAGES = 10_000
SPACES = 500
LEDGER_COLUMNS = 12
PAPER_MM = 1_300
PICTURE_BYTES = 60_000_000
PICTURE_PIXELS = 120_000_000
SVG_ELEMENTS = 20_000
BOOKLET_PARTS = 2_000
DICE = 500  # in one roll
SIDES = 10_000
DICE_STEPS = 4_000_000  # sums needed for one roll's exact odds; 100D20 takes half of this
MODIFIED_TOTALS = 20_000  # from the lowest total that a chart's modifiers reach to the highest
MODIFIERS = 100  # on one chart
LOOP_CHARTS = 30  # charts that roll on each other, for which rerolls are resolved
