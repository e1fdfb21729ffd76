"""A bar on standard error, if that is a terminal."""

from __future__ import annotations

import sys

WIDTH = 30


def show_progress(done: int, total: int, text: str) -> None:
    filled = WIDTH * done // total
    replace_line(f"{'█' * filled}{'░' * (WIDTH - filled)} {100 * done // total:3}% {text}")


def clear_progress() -> None:
    replace_line("")


def replace_line(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)
