from contextlib import closing

import pytest
from hypothesis import HealthCheck, settings

from tests.support.table import Table

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def table():
    with closing(Table()) as table:
        yield table


@pytest.fixture
def lasting_table(tmp_path):
    """A table whose database is a file, so that it can be restarted."""
    with closing(Table(tmp_path / "table.db")) as table:
        yield table
