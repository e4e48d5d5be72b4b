"""The files that one printer or program takes, with a list of what goes where."""

from collections.abc import Iterator
from importlib import import_module

from kit.compose.outputs import Output
from kit.compose.plans import Plan
from kit.outlets.order import Order

# Each has `outputs(order)`, and is imported only when it is used.
_MODULES = {"print shop": "shop", "drivethru": "on_demand", "lulu": "on_demand", "tabletop": "tabletop"}


def outlet_outputs(plan: Plan) -> Iterator[Output]:
    order = Order(plan)
    yield from import_module(f"{__name__}.{_MODULES[order.settings.for_]}").outputs(order)
    if not plan.only:  # a list of some pieces would replace the list of all
        yield from order.lists()
