import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from support import ROOT, Grader, grader

from grader.prepare import CACHE_VARIABLE

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--case-seeds", default="0", help="for the labelled solutions, such as 1,2,3")


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames and metafunc.module.__name__.endswith("test_labelled"):
        seeds = metafunc.config.getoption("case_seeds").split(",")
        metafunc.parametrize("seed", [int(seed) for seed in seeds])


def pytest_configure(config):
    for name in "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "PYTHONDONTWRITEBYTECODE":
        os.environ.pop(name, None)
    if not hasattr(config, "workerinput"):  # one cache for the whole run, and not the user's
        cache = tempfile.TemporaryDirectory()
        config.add_cleanup(cache.cleanup)
        os.environ[CACHE_VARIABLE] = cache.name


@pytest.fixture(scope="session")
def judge():
    """Judges in this process, with real workers."""
    with Grader() as it:
        yield it


@pytest.fixture(scope="session")
def sample_results():
    """The folder that `make demo` writes, made once for all test processes."""
    folder = Path(os.environ[CACHE_VARIABLE], "sample-results")
    with open(folder.with_suffix(".lock"), "w") as lock:
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "results.json").exists():
            grader("grade", ROOT / "submissions", "-o", folder, expect=0)
    return folder
