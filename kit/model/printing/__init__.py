"""How a kit is printed: its settings, theme and colours."""
