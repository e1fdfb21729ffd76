"""Any operation by name, and Python's values as its options."""

from __future__ import annotations

import json
import operator
from collections.abc import Callable, Iterable
from typing import Any, SupportsFloat, SupportsIndex, TypeVar, Union

from faceup import _native

# What the native layer takes: each option as the command line would have it.
Options = dict[str, Union[str, bytes]]
Answer = dict[str, Any]  # a JSON object
Watcher = Callable[[int, int, int], object]
Item = TypeVar("Item")


class InputError(ValueError):
    """Bad input. Its text is the command line's message, in English.

    `code` names the kind of fault, and never changes. `line` is the line at fault, from 1, or else 0.
    `messages` has the message for a person, by language: "en", "ru" and "az".
    """

    __module__ = "faceup"

    def __init__(
        self, text: str, code: str = "", line: int = 0, messages: dict[str, str] | None = None
    ) -> None:
        super().__init__(text)
        self.code, self.line, self.messages = code, line, messages or {}


def wrong_type(name: str, value: object, expected: str) -> TypeError:
    return TypeError(f"{name}: expected {expected}, not {type(value).__name__}")


def text(name: str, value: object) -> str | bytes:
    if not isinstance(value, (str, bytes)):
        raise wrong_type(name, value, "a str")
    return value


def flag(name: str, value: object) -> bool:
    """Take True or False, also as 1, 0 or NumPy's, and None for False. By its truth "false" would be on."""
    if value is None or isinstance(value, bool):
        return bool(value)
    if not isinstance(value, SupportsFloat) or float(value) not in (0, 1):
        raise wrong_type(name, value, "True or False")
    return bool(value)


def ordered(name: str, items: Iterable[Item], expected: str) -> Iterable[Item]:
    """Take items whose order matters, which a set does not keep."""
    if not isinstance(items, Iterable) or isinstance(items, (set, frozenset)):
        raise wrong_type(name, items, expected)
    return items


def whole(name: str, value: object) -> str:
    # A protocol alone is slow to check.
    if isinstance(value, bool) or not isinstance(value, (int, SupportsIndex)):
        raise wrong_type(name, value, "an int")
    return str(int(operator.index(value)))


def real(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, (float, int, SupportsFloat, SupportsIndex)):
        raise wrong_type(name, value, "a number")
    return float(value)


def option(name: str, value: object) -> str | bytes:
    """Spell a value of any type. A list stands for a text with those lines."""
    if isinstance(value, (str, bytes)):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if hasattr(value, "__index__"):
        return whole(name, value)
    if isinstance(value, (float, SupportsFloat)):
        return repr(float(value)).removesuffix(".0")
    if isinstance(value, (list, tuple)):
        return "".join(f"{item}\n" for item in value)
    if hasattr(value, "full_text"):
        return str(value.full_text())
    raise wrong_type(name, value, "a str, a number, a bool, a list or a Position")


def spelled(options: dict[str, object]) -> Options:
    """Spell each option. None leaves one out, but is no limit for `limit`, as in the answers."""
    given = {name: "none" if (name, value) == ("limit", None) else value for name, value in options.items()}
    return {name: option(name, value) for name, value in given.items() if value is not None}


def run(
    operation: str, options: Options, solver: _native.Solver | None = None, watch: Watcher | None = None
) -> Answer:
    answer: Answer = json.loads(_native.call(solver, operation, options, watch))
    return answer


def call(operation: str, /, *, watch: Watcher | None = None, **options: object) -> Answer:
    """Run an operation by name, on one thread, and return its JSON as Python's values.

    The options are the command line's, with _ for -, and "describe" lists them for each operation.
    `watch(nodes, done, total)` is told the progress many times a second, and returns True to stop the work.

    >>> call("durak.solve", position="H: 6C 7S / 6S 6H", best=True)["best"]
    'lead 7S'
    """
    return run(operation, spelled(options), watch=watch)
