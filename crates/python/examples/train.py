"""Trains a small policy with Stable-Baselines3's PPO until it beats the cadet, and plots its learning curve."""

from __future__ import annotations

import argparse
import time
from collections import deque

import gymnasium
import numpy as np
import torch
from matplotlib.figure import Figure
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback

from spacewar.sb3 import DuelVecEnv

GAME = {"rules": "system303", "frame_skip": 2}
GOAL = 0.7
"""The share of recent rounds to be won."""


class Progress(BaseCallback):
    """Follows the latest results, and stops the training when they are good enough or time is up."""

    def __init__(self, minutes: float) -> None:
        super().__init__()
        self.started, self.minutes = time.monotonic(), minutes
        self.results: deque[float] = deque([0.0] * 1000, maxlen=1000)
        self.curve: list[tuple[float, float, float]] = []

    def _on_step(self) -> bool:
        self.results.extend(self.locals["rewards"][self.locals["dones"]])
        if self.n_calls % 64:
            return True
        minutes, results = (time.monotonic() - self.started) / 60, np.array(self.results)
        won, lost = float(np.mean(results > 0)), float(np.mean(results < 0))
        self.curve.append((minutes, won, lost))
        print(
            f"{minutes:4.1f} min {self.num_timesteps:>9,} steps: won {won:.0%}, lost {lost:.0%}", flush=True
        )
        return won < GOAL and minutes < self.minutes


def judge(model: PPO, rounds: int = 500) -> tuple[int, int]:
    """Wins and losses in the first episode of each of some new games."""
    envs = gymnasium.make_vec("spacewar/Duel-v0", rounds, "vector_entry_point", None, None, **GAME)
    observations, _ = envs.reset(seed=1962)
    results, playing = np.zeros(rounds), np.ones(rounds, bool)
    while playing.any():
        observations, rewards, terminated, truncated, _ = envs.step(model.predict(observations)[0])
        results += rewards * playing
        playing &= ~(terminated | truncated)
    return int(np.sum(results > 0)), int(np.sum(results < 0))


def plot(curve: list[tuple[float, float, float]], path: str) -> None:
    minutes, won, lost = np.array(curve).T
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    axes.plot(minutes, 100 * won, label="won")
    axes.plot(minutes, 100 * lost, "--", label="lost")
    axes.set(xlabel="Minutes of training", ylabel="% of the last 1,000 rounds", title="PPO against the cadet")
    axes.legend()
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=9, help="the longest to train")
    minutes = parser.parse_args().minutes

    torch.set_num_threads(1)
    envs = DuelVecEnv(256, opponent="cadet", seat=0, **GAME)
    model = PPO(
        "MlpPolicy", envs, 2e-3, n_steps=64, batch_size=2048, n_epochs=4, gamma=0.98, ent_coef=0.005, seed=0
    )
    progress = Progress(minutes)
    model.learn(10**9, progress)
    model.save("policy.zip")
    plot(progress.curve, "learning.png")
    wins, losses = judge(model)
    print(f"In 500 new rounds it won {wins} and lost {losses}. Saved policy.zip and learning.png.")


if __name__ == "__main__":
    main()
