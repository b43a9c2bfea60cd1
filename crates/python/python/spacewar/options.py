"""What every environment can be asked for, and the checking of it."""

from __future__ import annotations

import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from gymnasium import spaces

from . import _native

LEFT, RIGHT, THRUST, FIRE, HYPERSPACE = 1, 2, 4, 8, 16
ACTIONS = 32
FEATURES = tuple(_native.feature_names())
"""The name of each number in an observation."""

LONGEST_EPISODE = 20_000_000


def whole(name: str, value: Any, least: int, most: int) -> int:
    """Checks that a value is a whole number in a range."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r:.60}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def one_action(value: Any) -> int:
    return whole("an action", value, 0, ACTIONS - 1)


@dataclass(frozen=True)
class Options:
    """The keyword arguments of every environment."""

    rules: str = "pdp1"
    preset: str = "classic"
    parameters: Mapping[str, object] = field(default_factory=dict)
    frame_skip: int = 1
    max_ticks: int | None = None
    random_start: int = 0
    observation: Literal["features", "pixels"] = "features"
    pixels: int = 84
    render_mode: Literal["rgb_array"] | None = None
    render_size: int = 512

    def __post_init__(self) -> None:
        for name, kind in [("rules", str), ("preset", str), ("parameters", Mapping)]:
            if not isinstance(getattr(self, name), kind):
                raise TypeError(f"{name} must be a {kind.__name__}, not {getattr(self, name)!r:.60}")
        for name, allowed in [("observation", ("features", "pixels")), ("render_mode", ("rgb_array", None))]:
            if getattr(self, name) not in allowed:
                raise ValueError(f"{name} must be one of {allowed}, not {getattr(self, name)!r:.60}")
        for name in ["pixels", "render_size"]:
            whole(name, getattr(self, name), 16, _native.LARGEST_PICTURE)

    def task(self, opponent: str | None = None, seat: int = 0) -> _native.Task:
        # The rules read a value as people type it, and a pair as "512,1024".
        typed = [
            (name, ",".join(map(str, value)) if isinstance(value, (tuple, list)) else str(value))
            for name, value in self.parameters.items()
        ]
        limit = None if self.max_ticks is None else whole("max_ticks", self.max_ticks, 1, LONGEST_EPISODE)
        skip = whole("frame_skip", self.frame_skip, 1, 1000)
        start = whole("random_start", self.random_start, 0, 100_000)
        return _native.Task(
            (self.rules, self.preset, typed, opponent, whole("seat", seat, 0, 1), skip, limit, start)
        )

    def observation_space(self) -> spaces.Box:
        """One seat's."""
        if self.observation == "pixels":
            return spaces.Box(0, 255, (self.pixels, self.pixels, 3), np.uint8)
        return spaces.Box(-1, 1, (len(FEATURES),), np.float32)
