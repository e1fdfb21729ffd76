"""Writes a problem for other judges."""
