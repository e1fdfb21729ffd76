"""Marks a class: finds its solutions, runs them side by side, and writes the marks."""
