"""Turns a scenario into the pieces of its kit, by way of the templates."""
