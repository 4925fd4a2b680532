"""A fault in the host's surroundings, such as a taken port. It is no bug, and gets no traceback."""


class ProblemError(Exception):
    """Its text is one sentence that says what to do."""


def first_of(error: BaseException) -> BaseException:
    """Nurseries wrap what is raised in them, a group for each."""
    return first_of(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
