"""The manual's examples, as they are printed."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import spacewar

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs/python.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


@pytest.mark.parametrize("example", [code for code in EXAMPLES if "spacewar.play" not in code])
def test_an_example_runs(example, tmp_path):
    subprocess.run([sys.executable, "-c", example], cwd=tmp_path, check=True)


def test_every_feature_is_explained():
    for name in spacewar.FEATURES:
        assert f"`{name.split('_', 1)[1]}`" in MANUAL


def test_the_training_example_and_then_its_policy_in_a_room(tmp_path):
    train = [sys.executable, ROOT / "crates/python/examples/train.py", "--minutes", "0.05"]
    assert "In 500 new rounds" in subprocess.check_output(train, cwd=tmp_path, text=True)
    assert (tmp_path / "learning.png").read_bytes().startswith(b"\x89PNG")

    game, (example,) = os.environ["SPACEWAR"], [code for code in EXAMPLES if "spacewar.play" in code]
    with subprocess.Popen([f"{game}-server", "--listen", "0"], stderr=subprocess.PIPE, text=True) as server:
        try:
            link = server.stderr.readline().split()[-1] + "?room=test"
            options = ["--headless", "--rules", "system303", "--speed", "20", "--rounds", "2"]
            rival = subprocess.Popen([game, "join", link, *options], stderr=subprocess.PIPE, text=True)
            assert "Waiting" in rival.stderr.readline()
            said = subprocess.check_output(
                [sys.executable, "-c", example, link], cwd=tmp_path, text=True, timeout=300
            )
            assert sum(map(int, re.findall(r"\d+", said))) == 2 and rival.wait(60) == 0
        finally:
            server.kill()
