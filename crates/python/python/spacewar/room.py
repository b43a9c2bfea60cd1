"""A policy in a seat of an online room, against a person or a pilot."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from .options import Options, one_action, whole


class Score(NamedTuple):
    """The policy's rounds in the last match."""

    wins: int
    losses: int
    draws: int


def play(
    policy: Callable[[NDArray[np.float32]], SupportsIndex],
    link: str,
    *,
    rounds: int | None = None,
    speed: float = 1.0,
    **options: Any,
) -> Score:
    """Flies a ship in the room that `link` names, until `rounds` are played or the other player leaves.

    The room is made with these rules if it is new. `policy` is given an observation and gives an action.
    """
    checked = Options(**options)
    if checked.observation != "features":
        raise ValueError("a policy in a room can be given features only")
    rounds = None if rounds is None else whole("rounds", rounds, 1, 2**32)
    key, seed = secrets.randbits(128), secrets.randbits(64)
    return Score(
        *_native.play(lambda seen: one_action(policy(seen)), link, checked.task(), rounds, speed, key, seed)
    )
