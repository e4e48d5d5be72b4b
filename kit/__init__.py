"""Scenario Kit: write a scenario once, prove it, and print everything the table needs."""

__version__ = "0.1.0"
