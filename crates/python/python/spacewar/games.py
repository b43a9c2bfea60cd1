"""The games under every environment: their arrays, pictures, states and replays."""

from __future__ import annotations

import os
import secrets
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from .options import ACTIONS, FEATURES, Options, whole

Array = NDArray[Any]
Step = tuple[Array, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]

MOST_GAMES = 1 << 20
LARGEST_SEED = 2**64 - 1


class Games:
    """Some games of one task. Arrays have `shape` in front: by game, and by seat if there is no opponent."""

    def __init__(
        self,
        options: Options,
        count: int = 1,
        threads: int = 1,
        opponent: str | None = None,
        seat: int = 0,
        same_step: bool = False,
    ) -> None:
        self.options = options
        self.count = whole("num_envs", count, 1, MOST_GAMES)
        self.shape: tuple[int, ...] = (self.count, 2) if opponent is None else (self.count,)
        self.task = options.task(opponent, seat)
        self._threads, self._same_step = whole("threads", threads, 1, 1024), same_step
        self._open()

    def _open(self) -> None:
        self._process = os.getpid()
        self._batch = _native.Batch(
            self.task, self.count, self._threads, self._same_step, secrets.randbits(64)
        )

    def reset(self, seed: int | None) -> Array:
        self._batch.reset(None if seed is None else whole("seed", seed, 0, LARGEST_SEED))
        return self.observe()

    def observe(self) -> Array:
        if self.options.observation == "pixels":
            return self._for_each_seat(self.pictures(self.options.pixels))
        observations = np.empty((*self.shape, len(FEATURES)), np.float32)
        self._batch.observe(observations)
        return observations

    def checked(self, actions: ArrayLike) -> NDArray[np.uint8]:
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, not {given.dtype}")
        if given.shape != self.shape:
            raise ValueError(f"actions must have the shape {self.shape}, not {given.shape}")
        # Bytes are checked as they are stepped. Anything wider could wrap round into range.
        if given.dtype != np.uint8:
            for extreme in (given.min(), given.max()):
                whole("an action", extreme, 0, ACTIONS - 1)
        return np.ascontiguousarray(given, np.uint8)

    def step(self, actions: NDArray[np.uint8]) -> Step:
        """Every array is new, so none that was returned before can change."""
        self._check_process()
        observations: Array = np.empty((*self.shape, len(FEATURES)), np.float32)
        rewards = np.empty(self.shape, np.float32)
        terminated, truncated = np.empty(self.count, np.bool_), np.empty(self.count, np.bool_)
        finals = self._batch.step(actions, observations, rewards, terminated, truncated)
        info: dict[str, Any] = {}
        if self._same_step:
            finished, flat = finals or ([], np.empty(0, np.float32))
            last = flat.reshape(-1, *observations.shape[1:])
            info = {"finished": np.array(finished, np.intp), "final_observation": last}
        if self.options.observation == "pixels":
            if info:
                info["final_observation"] = self._last_pictures(finished)
            observations = self.observe()
        return observations, rewards, terminated, truncated, info

    def pictures(self, side: int) -> NDArray[np.uint8]:
        self._check_process()
        pictures = np.empty((self.count, side, side, 3), np.uint8)
        self._batch.pictures(side, pictures)
        return pictures

    def render(self, game: int = 0) -> NDArray[np.uint8]:
        side = self.options.render_size
        picture = np.empty((side, side, 3), np.uint8)
        self._batch.picture(whole("game", game, 0, self.count - 1), False, side, picture)
        return picture

    def _last_pictures(self, games: list[int]) -> Array:
        side = self.options.pixels
        pictures = np.empty((len(games), side, side, 3), np.uint8)
        for game, picture in zip(games, pictures, strict=True):
            self._batch.picture(game, True, side, picture)
        return self._for_each_seat(pictures)

    def _for_each_seat(self, pictures: Array) -> Array:
        return pictures if len(self.shape) == 1 else np.stack([pictures, pictures], axis=1)

    def _check_process(self) -> None:
        """A forked process has none of its parent's threads, and would wait for them for ever."""
        if self._threads > 1 and self._process != os.getpid():
            raise RuntimeError("an environment with threads cannot be used after a fork; make it there")

    def is_under_way(self) -> bool:
        return self._batch.is_under_way()

    def get_state(self) -> _native.State:
        return self._batch.get_state()

    def set_state(self, state: _native.State) -> Array:
        self._batch.set_state(state)
        return self.observe()

    def save_replay(self, path: str | os.PathLike[str], game: int, previous: bool, overwrite: bool) -> None:
        text = self._batch.replay(whole("game", game, 0, self.count - 1), previous)
        if not overwrite and os.path.lexists(path):
            raise FileExistsError(f"{os.fspath(path)} exists; overwrite=True replaces it")
        with open(path, "w" if overwrite else "x", encoding="utf-8") as file:
            file.write(text)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_batch": self.get_state()}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        self._open()
        self._batch.set_state(saved["_batch"])


class Keeping:
    """What every environment can save."""

    _games: Games

    def get_state(self) -> _native.State:
        """The games as they stand, for `set_state`. It can be pickled."""
        return self._games.get_state()

    def save_replay(
        self, path: str | os.PathLike[str], game: int = 0, *, previous: bool = False, overwrite: bool = False
    ) -> None:
        """Writes a game's episode so far, or its `previous` one, as a file for `spacewar watch`."""
        self._games.save_replay(path, game, previous, overwrite)
