"""Files that are far past the limits."""

import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limits on a process.")
@pytest.mark.parametrize(
    ("command", "name", "content", "cause"),
    [
        (["rules", "check"], "a.toml", lambda: "a." * 32_000 + "a=1", "too many parts"),
        (["rules", "check"], "b.toml", lambda: "a=" + "[" * 60_000, "too deep"),
        (["import"], "c.txt", lambda: "xy\n" * 11_000_000, "Too much here is not a game"),
        (["import"], "d.txt", lambda: "x" * 33_000_000, "100,000 characters at most"),
    ],
    ids=["dots", "brackets", "lines", "line"],
)
def test_a_hostile_file_is_refused_under_a_cap(tmp_path, command, name, content, cause):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (500 * 1024**2,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    (tmp_path / name).write_text(content())  # made late, or every worker would hold it
    arguments = [sys.executable, "-m", "rollwise", *command, tmp_path / name]
    result = subprocess.run(arguments, preexec_fn=cap, capture_output=True, text=True)
    assert result.returncode == 2
    assert cause in result.stderr
