"""Tracks, tick boxes, ledgers and measuring templates."""
