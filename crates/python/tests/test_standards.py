"""Each library's own tests of an environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

import spacewar

OPTIONS = [
    {},
    {"rules": "system46", "frame_skip": 3, "random_start": 40},
    {
        "rules": "system303",
        "observation": "pixels",
        "pixels": 32,
        "render_mode": "rgb_array",
        "max_ticks": 60,
    },
]


@pytest.mark.parametrize("options", OPTIONS)
def test_pettingzoo(options):
    parallel_api_test(spacewar.parallel_env(**options), num_cycles=3000)
    parallel_seed_test(lambda: spacewar.parallel_env(**options))
    api_test(parallel_to_aec(spacewar.parallel_env(**options)), num_cycles=200)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize("opponent", ["random", "cadet", "ace"])
def test_gymnasium(options, opponent):
    check_env(gymnasium.make("spacewar/Duel-v0", opponent=opponent, **options).unwrapped)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_the_vector_environment_does_what_gymnasiums_own_does_with_one_game(mode):
    options = {"rules": "system303", "seat": 1, "max_ticks": 70}
    ours = gymnasium.make_vec("spacewar/Duel-v0", 1, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec("spacewar/Duel-v0", 1, "sync", {"autoreset_mode": mode}, **options)
    assert isinstance(ours, spacewar.DuelVectorEnv)
    np.testing.assert_equal(ours.reset(seed=3), theirs.reset(seed=3))
    for actions in np.random.default_rng(0).integers(0, 16, (600, 1)):
        *step, info = ours.step(actions)
        *expected, expected_info = theirs.step(actions)
        np.testing.assert_equal(step, expected)
        np.testing.assert_equal(list(info.get("final_obs", [])), list(expected_info.get("final_obs", [])))
