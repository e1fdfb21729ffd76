"""What the judge tells people, in the language that they chose. The texts are in texts/."""

from __future__ import annotations

import functools
import json
import os
from pathlib import Path

LANGUAGES = ("en", "ru", "az")
TEXTS = Path(__file__).resolve().parent / "texts"


class Voice:
    language = "en"


def locale_language() -> str:
    """As faceup and gettext choose it."""
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    locale = next(filter(None, names), "C")
    wanted = [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]
    return next((name[:2] for name in wanted if name[:2] in LANGUAGES and not name[2:3].isalpha()), "en")


@functools.cache
def texts(area: str, language: str) -> dict[str, str]:
    return dict(json.loads((TEXTS / language / f"{area}.json").read_text(encoding="utf-8")))


def say(code: str, **arguments: object) -> str:
    return texts("judge", Voice.language)[code].format(**arguments)


def advice(game: str, mistake: str) -> str:
    """What a teacher would say to one who makes a mistake of wrong/."""
    known = texts("misreadings", Voice.language) | texts(game, Voice.language)
    if mistake in known:
        return known[mistake]
    # The others are a step of Durak's round, such as `lead-`, and a habit at that step.
    step = max((code for code in known if code.endswith("-") and mistake.startswith(code)), key=len)
    return known[step].format(habit=known["-" + mistake.removeprefix(step)])


def printable(text: str) -> str:
    """A name or a line of someone else's, with nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
