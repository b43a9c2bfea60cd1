"""Times the environments under `random` play, beside PettingZoo's Atari Space War if that is installed."""

from __future__ import annotations

import importlib
import statistics
import time
from collections.abc import Callable, Iterator
from importlib.resources import files
from itertools import cycle
from typing import Any

import numpy as np
from numpy.typing import NDArray

import spacewar

Work = tuple[Callable[[], object], int]
"""A step, and how many games it moves."""

TURNS, SECONDS = 9, 0.25


def random_play(games: int, steps: int = 2000) -> Iterator[NDArray[np.uint8]]:
    """As the `random` pilot flies: each choice is held for 1 to 30 ticks."""
    dice, shape = np.random.default_rng(0), (games, 2)
    held, left, actions = np.zeros(shape, np.uint8), np.zeros(shape, int), []
    for _ in range(steps):
        new = dice.integers(0, 3, shape) + 4 * dice.integers(0, 4, shape) + 16 * (dice.random(shape) < 0.01)
        held = np.where(left == 0, new, held).astype(np.uint8)
        left = np.where(left == 0, dice.integers(1, 31, shape), left) - 1
        actions.append(held)
    return cycle(actions)


def vector(games: int, **options: Any) -> Work:
    envs, actions = spacewar.VectorEnv(games, **options), random_play(games)
    envs.reset(seed=0)
    # Long enough for the games to be at every stage of a round.
    for _ in range(0 if "observation" in options else 1500):
        envs.step(next(actions))
    return lambda: envs.step(next(actions)), games


def parallel(env: Any) -> Work:
    env.reset(seed=0)
    choices, plays = int(env.action_space(env.agents[0]).n), random_play(1)
    actions = cycle(
        [dict(zip(env.agents, (next(plays)[0] % choices).tolist(), strict=True)) for _ in range(2000)]
    )
    return lambda: env.step(next(actions)) if env.agents else env.reset(), 1


def atari() -> Work | None:
    try:
        space_war = importlib.import_module("pettingzoo.atari.space_war_v2")
        return parallel(space_war.parallel_env(obs_type="ram", auto_rom_install_path=str(files("ale_py"))))
    except (ImportError, OSError) as reason:
        print(f"No peer: {reason}")
        return None


def rate(step: Callable[[], object], games: int) -> float:
    steps, started = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - started) < SECONDS:
        for _ in range(10):
            step()
        steps += 10
    return steps * games / elapsed


def main() -> None:
    peer = "PettingZoo `space_war`, RAM"
    works = {
        peer: atari(),
        "`parallel_env()`": parallel(spacewar.parallel_env()),
        "`VectorEnv(16)`": vector(16),
        "`VectorEnv(1024)`": vector(1024),
        "`VectorEnv(1024, threads=2)`": vector(1024, threads=2),
        "`VectorEnv(10240)`": vector(10240),
        "`VectorEnv(10240, threads=2)`": vector(10240, threads=2),
        "`VectorEnv(1024)`, System 303": vector(1024, rules="system303"),
        "`VectorEnv(16)`, 84 × 84 pixels": vector(16, observation="pixels"),
    }
    # The works take turns, so that a busy spell on the machine slows them all.
    turns = [{name: rate(*work) for name, work in works.items() if work} for _ in range(TURNS)]
    rates = {name: statistics.median(turn[name] for turn in turns) for name in turns[0]}
    print("| From Python | Game steps a second | Times the peer |\n| --- | --- | --- |")
    for name, speed in rates.items():
        print(f"| {name} | {speed:,.0f} | {f'{speed / rates[peer]:,.1f}' if peer in rates else ''} |")


if __name__ == "__main__":
    main()
