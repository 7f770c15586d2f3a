"""Settings and fixtures for every test."""

import pytest
from hypothesis import HealthCheck, settings

from tests.hosting import ROOT, copy_checkout, serving

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site_url():
    """The address, ending in a slash, at which `python serve.py` serves this checkout."""
    with serving(ROOT) as url:
        yield url


@pytest.fixture
def checkout(tmp_path):
    """A copy of the product that a test may edit."""
    return copy_checkout(tmp_path / "checkout")
