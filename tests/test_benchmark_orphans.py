"""A benchmark ends what a measured tool leaves running, and nothing else."""

import subprocess
from pathlib import Path

from benchmarks.orphans import ending_orphans


def test_an_orphan_is_ended_and_an_earlier_child_is_not():
    with subprocess.Popen(["sleep", "20"]) as bystander:
        with ending_orphans():
            pid = int(subprocess.check_output(["sh", "-c", "sleep 20 >/dev/null 2>&1 & echo $!"]))
            assert Path(f"/proc/{pid}").exists()
        assert not Path(f"/proc/{pid}").exists()
        assert bystander.poll() is None
        bystander.kill()
