"""The extra `cluster`, whose libraries a plain installation lacks."""

from importlib import import_module

from app.problem import ProblemError


def need(flag: str, *modules: str) -> None:
    """Raises `ProblemError` unless what that flag depends on can be imported."""
    try:
        for module in modules:
            import_module(module)
    except ImportError:
        raise ProblemError(
            f"{flag} needs the extra `cluster`: in Wardroom's folder and environment, "
            "run pip install '.[cluster]'."
        ) from None
