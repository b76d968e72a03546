"""Plays many rooms through kills and restarts, and checks that each input is there exactly once.

python -m benchmarks.storm [FAULTS] [ROOMS] [SEED]
"""

import sys
import tempfile
from pathlib import Path

from tests.faults.storm import storm_on_a_cluster, storm_on_one_laptop


def main(faults: int = 50, rooms: int = 20, seed: int = 1) -> None:
    for storm, count in ((storm_on_a_cluster, faults), (storm_on_one_laptop, faults * 2 // 5)):
        with tempfile.TemporaryDirectory() as folder:
            print(f"{storm.__name__}: {dict(storm(Path(folder), rooms, count, seed))}", flush=True)
    print("Every acknowledged input is there exactly once.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
