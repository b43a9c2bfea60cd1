"""The PettingZoo environment."""

from __future__ import annotations

from typing import Any

import numpy as np
import pettingzoo
from gymnasium import spaces
from numpy.typing import NDArray

from ._native import State
from .games import Array, Games, Keeping
from .options import ACTIONS, Options, one_action

FIRST, SECOND = "player_0", "player_1"


class ParallelEnv(Keeping, pettingzoo.ParallelEnv[str, Array, int]):
    """One game, with the learner in both seats."""

    metadata: dict[str, Any] = {
        "name": "spacewar_v0",
        "render_modes": ["rgb_array"],
        "is_parallelizable": True,
    }

    def __init__(self, **options: Any) -> None:
        self._games = Games(Options(**options))
        self.render_mode = self._games.options.render_mode
        self.metadata = {**self.metadata, "render_fps": self._games.task.steps_per_second}
        self.possible_agents, self.agents = [FIRST, SECOND], []
        self.observation_spaces = {
            agent: self._games.options.observation_space() for agent in (FIRST, SECOND)
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(ACTIONS) for agent in (FIRST, SECOND)
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Array], dict[str, dict[str, Any]]]:
        return self._begin(self._games.reset(seed)), {FIRST: {}, SECOND: {}}

    def step(
        self, actions: dict[str, int]
    ) -> tuple[
        dict[str, Array], dict[str, float], dict[str, bool], dict[str, bool], dict[str, dict[str, Any]]
    ]:
        if not self.agents:
            raise RuntimeError("no episode is under way; call reset()")
        if (
            not isinstance(actions, dict)
            or len(actions) != 2
            or FIRST not in actions
            or SECOND not in actions
        ):
            raise ValueError(
                f"actions must be a dict with the keys {FIRST} and {SECOND}, not {actions!r:.60}"
            )
        both = np.array([one_action(actions[FIRST]), one_action(actions[SECOND])], np.uint8)
        observations, rewards, terminations, truncations, _ = self._games.step(both)
        terminated, truncated = terminations.item(), truncations.item()
        if terminated or truncated:
            self.agents = []
        return (
            {FIRST: observations[0, 0], SECOND: observations[0, 1]},
            {FIRST: rewards.item(0), SECOND: rewards.item(1)},
            {FIRST: terminated, SECOND: terminated},
            {FIRST: truncated, SECOND: truncated},
            {FIRST: {}, SECOND: {}},
        )

    def render(self) -> NDArray[np.uint8] | None:
        return self._games.render() if self.render_mode else None

    def set_state(self, state: State) -> dict[str, Array]:
        """Goes back to a state, and gives its observations."""
        return self._begin(self._games.set_state(state))

    def _begin(self, observations: Array) -> dict[str, Array]:
        self.agents = [FIRST, SECOND] if self._games.is_under_way() else []
        return {FIRST: observations[0, 0], SECOND: observations[0, 1]}
