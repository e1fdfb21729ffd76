"""A view as an array."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from faceup import _call, _native
from faceup.durak._whole_game import View

Floats = NDArray[np.float32]

OBSERVATION_VERSION: int = _native.observation_version
LAYOUT: Mapping[str, slice] = MappingProxyType(
    {name: slice(start, start + size) for name, start, size in _native.observation_parts()}
)
OBSERVATION_SIZE: int = max(part.stop for part in LAYOUT.values())


def observe(view: View) -> Floats:
    """Return a view's observation, so that what was learnt can play in any game or match.

    >>> from faceup.durak import CARDS, View
    >>> hand = observe(View("H: 6S AD / 6?"))[LAYOUT["hand"]]
    >>> [CARDS[number] for number in hand.nonzero()[0]]
    ['6S', 'AD']
    """
    if not isinstance(view, View):
        raise _call.wrong_type("view", view, "a View")
    observation = np.empty(OBSERVATION_SIZE, np.float32)
    _native.observe(view._native, observation)
    return observation
