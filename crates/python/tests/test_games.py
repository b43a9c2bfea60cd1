"""What the environments promise."""

import copy
import json
import os
import pickle
import subprocess

import gymnasium
import numpy as np
import pytest

import spacewar

RULES = ["pdp1", "system46", "system303"]


def actions(steps, *shape):
    return np.random.default_rng(1).integers(0, 16, (steps // 5, *shape), np.uint8).repeat(5, axis=0)


def run(envs, steps):
    return [envs.step(action) for action in steps]


def feature(observations, name):
    return observations[..., spacewar.FEATURES.index(name)]


@pytest.mark.parametrize("rules", RULES)
def test_a_seed_gives_one_run_at_any_thread_count_and_no_array_changes_later(rules):
    runs = []
    for threads in [1, 2, 5]:
        envs = spacewar.VectorEnv(13, rules=rules, threads=threads, random_start=30, max_ticks=200)
        envs.reset(seed=7)
        steps = (envs.step(action) for action in actions(500, 13, 2))
        runs.append([copy.deepcopy(step) if threads == 1 else step for step in steps])
    np.testing.assert_equal(runs[1], runs[0])
    np.testing.assert_equal(runs[2], runs[0])
    observations = np.stack([step[0] for step in runs[0]])
    assert observations.shape == (500, 13, 2, len(spacewar.FEATURES)) and observations.dtype == np.float32
    assert np.abs(observations).max() <= 1


def test_copies_episodes_and_seeds_all_differ():
    envs = spacewar.VectorEnv(4, random_start=5000, max_ticks=9000)
    starts = np.concatenate([envs.reset(seed=seed)[0] for seed in [0, None, 1]])
    assert len(np.unique(starts, axis=0)) == 12


def test_both_seats_see_mirrored_play_alike():
    envs = spacewar.VectorEnv(1)
    envs.reset(seed=0)
    observations = run(envs, actions(100, 1, 1).repeat(2, axis=2) & 13)[-1][0][0]
    assert feature(observations, "torpedo0_life").all()
    np.testing.assert_allclose(observations[0], observations[1], atol=0.02)


def test_features_are_in_the_ships_own_frame_with_the_nearest_torpedo_first():
    envs = spacewar.VectorEnv(1, parameters={"no_star": True})
    start = envs.reset(seed=0)[0][0, 0]
    # The needle starts at the upper right, pointing down.
    assert [
        feature(start, name) for name in ["own_x", "own_y", "own_sun_ahead", "own_sun_right"]
    ] == pytest.approx([0.5, -0.5, 0.5, 0.5], abs=0.01)
    seen = run(envs, [[[spacewar.FIRE, 0]]] * 20)[-1][0][0]
    assert 0 < feature(seen[0], "torpedo0_ahead") < feature(seen[0], "torpedo1_ahead")
    assert feature(seen, "torpedo0_owner").tolist() == [1, -1] and not feature(seen, "torpedo2_owner").any()


@pytest.mark.parametrize("rules", RULES)
def test_endings_rewards_and_last_observations_agree(rules):
    envs = spacewar.VectorEnv(64, rules=rules, preset="arcade", frame_skip=2, max_ticks=300)
    envs.reset(seed=0)
    steps = run(envs, actions(400, 64, 2))
    for observations, rewards, terminated, truncated, info in steps:
        ended, last = terminated | truncated, info["final_observation"]
        assert info["finished"].tolist() == np.flatnonzero(ended).tolist() and not rewards[~ended].any()
        np.testing.assert_equal(rewards[ended], feature(last, "enemy_dead") - feature(last, "own_dead"))
        assert (feature(last, "own_time")[truncated[ended]] > 0.999).all()
        assert not feature(observations[ended], "own_time").any()
    assert all(any(step[part].any() for step in steps) for part in [1, 2, 3])


@pytest.mark.parametrize("observation", ["features", "pixels"])
def test_a_state_a_pickled_state_and_a_pickled_environment_all_go_on_alike(observation):
    options = {"opponent": "veteran", "rules": "system303", "random_start": 9, "observation": observation}
    envs = gymnasium.make_vec("spacewar/Duel-v0", 3, frame_skip=2, **options)
    envs.reset(seed=5)
    seen = run(envs, actions(70, 3))[-1][0]
    state, twin = envs.get_state(), pickle.loads(pickle.dumps(envs))
    expected = run(envs, actions(100, 3))
    np.testing.assert_equal(run(twin, actions(100, 3)), expected)
    for saved in [state, pickle.loads(pickle.dumps(state))]:
        np.testing.assert_equal(envs.set_state(saved), seen)
        np.testing.assert_equal(run(envs, actions(100, 3)), expected)


def test_going_back_to_a_finished_episode_does_not_start_another():
    env = spacewar.DuelEnv(max_ticks=1)
    env.reset()
    env.step(0)
    env.set_state(env.get_state())
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_pixels_show_the_end_of_an_episode_and_then_the_next():
    envs = spacewar.VectorEnv(2, observation="pixels", pixels=64, max_ticks=40, threads=2)
    start, _ = envs.reset(seed=0)
    observations, _, _, _, info = run(envs, np.full((40, 2, 2), spacewar.THRUST))[-1]
    assert start.shape == info["final_observation"].shape == (2, 2, 64, 64, 3) and start.max() > 100
    difference = [
        np.abs(picture.astype(int) - start).sum() for picture in (observations, info["final_observation"])
    ]
    assert difference[0] < difference[1] and envs.render().shape == (512, 512, 3)


def test_the_game_plays_a_saved_episode_to_the_same_end(tmp_path):
    envs, file = spacewar.VectorEnv(8, rules="system303", random_start=20), tmp_path / "episode.toml"
    envs.reset(seed=0)
    rewards = next(step[1] for step in map(envs.step, actions(1000, 8, 2)) if step[1].any())
    game = int(rewards[:, 0].nonzero()[0][0])
    envs.save_replay(file, game, previous=True)
    last = json.loads(subprocess.check_output([os.environ["SPACEWAR"], "simulate", file]).splitlines()[-1])
    assert [ship["state"] == "dead" for ship in last["ships"]] == (rewards[game] < 0).tolist()
    with pytest.raises(FileExistsError):
        envs.save_replay(file)


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: spacewar.VectorEnv(0), ValueError, "num_envs"),
        (lambda: spacewar.VectorEnv(2, rules="pdp2"), ValueError, "pdp1"),
        (lambda: spacewar.VectorEnv(2, parameters={"fuel": -1}), ValueError, "fuel must be"),
        (lambda: spacewar.VectorEnv(2, frameskip=2), TypeError, "frameskip"),
        (lambda: spacewar.VectorEnv(2, frame_skip=1.5), TypeError, "frame_skip"),
        (lambda: spacewar.VectorEnv(2, random_start=9, max_ticks=9), ValueError, "random_start"),
        (lambda: spacewar.VectorEnv(2).reset(seed=-1), ValueError, "seed"),
        (lambda: spacewar.VectorEnv(2).step([0, 0]), ValueError, "shape"),
        (lambda: spacewar.VectorEnv(1).step([[0.0, 1.0]]), TypeError, "integers"),
        (lambda: spacewar.VectorEnv(1).step([[256, 0]]), ValueError, "0 to 31"),
        (lambda: spacewar.VectorEnv(1).step(np.uint8([[0, 32]])), ValueError, "0 to 31"),
        (lambda: spacewar.VectorEnv(1).set_state(spacewar.VectorEnv(2).get_state()), ValueError, "another"),
        (lambda: spacewar.VectorEnv(1).save_replay("x", previous=True), ValueError, "not finished"),
        (lambda: spacewar.parallel_env().step({}), RuntimeError, "reset"),
        (lambda: spacewar.DuelEnv(opponent="ase"), ValueError, "ace"),
        (lambda: spacewar.play(int, "nowhere"), ValueError, "link"),
    ],
)
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()
