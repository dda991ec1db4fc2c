"""The guard that keeps these tests on loopback."""

import sys

import pytest


@pytest.mark.parametrize(
    "event",
    ["'socket.getaddrinfo', 'elsewhere.invalid', 443", "'socket.connect', None, ('elsewhere.invalid', 443)"],
)
async def test_other_hosts_are_refused(host, event):
    # Only the audit event is raised: no socket is made, even if the guard is broken.
    script = f"import sys; sys.tracebacklimit = 0; sys.audit({event})"
    process = await host.start(program=(sys.executable, "-c", script))
    assert await process.exit_status() == 1
    assert "may reach only 127.0.0.1" in process.last_line
