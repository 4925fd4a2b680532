import subprocess
import sys

CROWD = """
import gc
from app import garbage

garbage.collect_in_proportion()
print(gc.get_threshold()[0])
crowd = [[] for _ in range(400_000)]
gc.collect()
print(gc.get_threshold()[0])
del crowd
gc.collect()
print(gc.get_threshold()[0])
"""


def test_the_threshold_grows_with_the_heap_and_falls_with_it():
    said = subprocess.run([sys.executable, "-c", CROWD], capture_output=True, check=True).stdout
    before, crowded, after = map(int, said.split())
    assert (before, round(crowded, -3), after) == (5000, 80_000, 5000)
