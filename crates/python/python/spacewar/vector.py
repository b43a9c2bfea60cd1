"""Many games at once, with the learner in both seats."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from ._native import State
from .games import Array, Games, Keeping, Step
from .options import ACTIONS, Options


class VectorEnv(Keeping):
    """Steps `num_envs` games in Rust, without the GIL. Arrays are by game, then by seat.

    A game whose episode ends starts the next in the same step. `info["finished"]` has the numbers of
    those games, and `info["final_observation"]` what each last saw.
    """

    def __init__(self, num_envs: int, *, threads: int = 1, **options: Any) -> None:
        self._games = Games(Options(**options), num_envs, threads, same_step=True)
        self.num_envs = self._games.count
        self.single_observation_space = self._games.options.observation_space()
        self.single_action_space: spaces.Space[Any] = spaces.Discrete(ACTIONS)

    def reset(self, *, seed: int | None = None) -> tuple[Array, dict[str, Any]]:
        return self._games.reset(seed), {}

    def step(self, actions: ArrayLike) -> Step:
        """Takes integers of shape `(num_envs, 2)`. `terminated` and `truncated` are by game alone."""
        return self._games.step(self._games.checked(actions))

    def render(self, game: int = 0) -> NDArray[np.uint8]:
        return self._games.render(game)

    def set_state(self, state: State) -> Array:
        """Goes back to a state, and gives its observations."""
        return self._games.set_state(state)

    def close(self) -> None:
        """There is nothing to release, but training loops call this."""
