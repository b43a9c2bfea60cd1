"""The original Spacewar games as fast two-player learning environments."""

from importlib.metadata import version

import gymnasium

from ._native import State
from .duel import DuelEnv, DuelVectorEnv
from .options import FEATURES, FIRE, HYPERSPACE, LEFT, RIGHT, THRUST
from .parallel import ParallelEnv
from .room import Score, play
from .vector import VectorEnv

__version__ = version("spacewar")
__all__ = [
    "FEATURES",
    "FIRE",
    "HYPERSPACE",
    "LEFT",
    "RIGHT",
    "THRUST",
    "DuelEnv",
    "DuelVectorEnv",
    "ParallelEnv",
    "Score",
    "State",
    "VectorEnv",
    "parallel_env",
    "play",
]

parallel_env = ParallelEnv

gymnasium.register("spacewar/Duel-v0", "spacewar:DuelEnv", vector_entry_point="spacewar:DuelVectorEnv")
