"""When Python's garbage collector runs.

Moves leave no cycles; only connections and requests do. Yet a collection stops every room while it
looks at each one's newest state, and at a fixed threshold the mere ebb and flow of messages on a
big server sets it off. So the threshold grows with the heap.
"""

import gc
import sys

_LEAST_THRESHOLD = 5000
_BLOCKS_TO_AN_OBJECT_OF_GARBAGE = 5
_OLDER_THRESHOLDS = (2, 1)  # with young collections this rare, old garbage must not wait for 100


def collect_in_proportion() -> None:
    """For the rest of the process."""
    gc.freeze()  # what the imports made stays for good, so collections need not look at it
    frozen = sys.getallocatedblocks()

    def adjust(phase: str, info: object = None) -> None:
        if phase == "stop":
            share = (sys.getallocatedblocks() - frozen) // _BLOCKS_TO_AN_OBJECT_OF_GARBAGE
            gc.set_threshold(max(_LEAST_THRESHOLD, share), *_OLDER_THRESHOLDS)

    adjust("stop")
    gc.callbacks.append(adjust)
