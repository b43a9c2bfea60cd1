"""The Gymnasium environments, against a built-in pilot."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

from ._native import State
from .games import Array, Games, Keeping, Step
from .options import ACTIONS, Options, one_action


def named(opponent: str) -> str:
    if not isinstance(opponent, str):
        raise TypeError(f"opponent must be a pilot's name, not {opponent!r:.60}")
    return opponent


class DuelEnv(Keeping, gymnasium.Env[Array, int]):
    """One game, with the learner in `seat`, 0 or 1."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 20}

    def __init__(self, opponent: str = "cadet", seat: int = 0, **options: Any) -> None:
        self._games = Games(Options(**options), opponent=named(opponent), seat=seat)
        self._under_way = False
        self.render_mode = self._games.options.render_mode
        self.metadata = {**self.metadata, "render_fps": self._games.task.steps_per_second}
        self.observation_space = self._games.options.observation_space()
        self.action_space: spaces.Space[Any] = spaces.Discrete(ACTIONS)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        observation = self._games.reset(seed)[0]
        super().reset(seed=None if seed is None else int(seed))
        self._under_way = True
        return observation, {}

    def step(self, action: int) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if not self._under_way:
            raise gymnasium.error.ResetNeeded("no episode is under way; call reset()")
        observations, rewards, terminated, truncated, _ = self._games.step(
            np.array([one_action(action)], np.uint8)
        )
        self._under_way = not (terminated.item() or truncated.item())
        return observations[0], rewards.item(), terminated.item(), truncated.item(), {}

    def render(self) -> Any:
        return self._games.render() if self.render_mode else None

    def set_state(self, state: State) -> Array:
        """Goes back to a state, and gives its observation."""
        observation: Array = self._games.set_state(state)[0]
        self._under_way = self._games.is_under_way()
        return observation


class DuelVectorEnv(Keeping, gymnasium.vector.VectorEnv[Array, Array, Array]):
    """What `gymnasium.make_vec` gives: many games of `DuelEnv`, stepped in Rust."""

    metadata = {**DuelEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        opponent: str = "cadet",
        seat: int = 0,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **options: Any,
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        if mode == AutoresetMode.DISABLED:
            raise ValueError("autoreset_mode must be NextStep or SameStep")
        same_step = mode == AutoresetMode.SAME_STEP
        self._games = Games(Options(**options), num_envs, threads, named(opponent), seat, same_step)
        self.num_envs, self.render_mode = self._games.count, self._games.options.render_mode
        self.metadata = {
            **self.metadata,
            "autoreset_mode": mode,
            "render_fps": self._games.task.steps_per_second,
        }
        self.single_observation_space = self._games.options.observation_space()
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        observations = self._games.reset(seed)
        super().reset(seed=None if seed is None else int(seed))
        return observations, {}

    def step(self, actions: Array) -> Step:
        observations, rewards, terminated, truncated, ours = self._games.step(self._games.checked(actions))
        info: dict[str, Any] = {}
        for game, last in zip(ours.get("finished", ()), ours.get("final_observation", ()), strict=True):
            info = self._add_info(info, {"final_obs": last, "final_info": {}}, game)
        return observations, rewards, terminated, truncated, info

    def render(self) -> Any:
        return tuple(self._games.pictures(self._games.options.render_size)) if self.render_mode else None

    def set_state(self, state: State) -> Array:
        """Goes back to a state, and gives its observations."""
        return self._games.set_state(state)
