"""The one way that a kernel is compiled. Importing this imports Numba, which takes a while."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so `_nrt` can spare them counting references to their many arrays.
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "forceinline": True,
    "error_model": "numpy",
    "_nrt": False,
}
_UNWRAPPED: dict[str, Any] = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}

as_int = cast(Callable[[Any], int], np.int64)
"""Widens an element of a small array, so that a kernel is compiled for one type of integer."""


def compiled(function: F) -> F:
    """Compile on first call, and keep the result on disk if any folder can be written."""
    try:
        return cast(F, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:
        return cast(F, njit(**_OPTIONS)(function))


def inlined(function: F) -> F:
    """A step of a kernel: it is compiled into its callers, and cannot be called from Python."""
    return cast(F, njit(**_UNWRAPPED, **_OPTIONS)(function))
