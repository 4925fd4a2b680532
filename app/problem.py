"""A fault in the host's surroundings, such as a taken port. It is no bug, and gets no traceback."""


class ProblemError(Exception):
    """Its text is one sentence that says what to do."""
