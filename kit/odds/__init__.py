"""The exact odds of a scenario's charts, tests and creatures, ready for print."""

from kit.dice.chances.percent import percent
from kit.odds.charts import chart_odds, need_chance
from kit.odds.lookups import needs
from kit.odds.profiles import test_odds

__all__ = ["chart_odds", "need_chance", "needs", "percent", "test_odds"]
