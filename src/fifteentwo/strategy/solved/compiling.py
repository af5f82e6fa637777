"""The one way that a kernel is compiled. Importing this imports Numba, which takes a while."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without counting references, which would triple their time.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "forceinline": True,
    "error_model": "numpy",
    "_nrt": False,
}


def compiled(function: F) -> F:
    """Compile on first call, and keep the result on disk if any folder can be written."""
    try:
        return cast(F, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(F, njit(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """A step of a kernel: it is compiled into its callers, and cannot be called from Python."""
    return cast(F, njit(no_cpython_wrapper=True, no_cfunc_wrapper=True, **_OPTIONS)(function))
