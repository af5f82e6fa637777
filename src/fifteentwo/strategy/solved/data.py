"""The solution as it is shipped: one file of arrays, each unpacked when it is first needed."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

import numpy as np

from fifteentwo.strategy.solved.graph import Graph
from fifteentwo.strategy.solved.hands import Array

VERSION = 3  # raise this whenever an array changes its meaning
SHIPPED = Path(__file__).with_name(f"solution-{VERSION}.npz")

PEGS = 16  # the tables of what a keep pegs have this many totals, from 0
CERTAIN = 65535  # a probability of 1, in the 16-bit arrays


def write(path: Path, arrays: Mapping[str, Array]) -> None:
    """Writes like `numpy.savez_compressed`, but smaller, and reproducibly byte for byte."""
    unfinished = path.with_suffix(".part")
    with ZipFile(unfinished, "w") as archive:
        for name, array in arrays.items():
            entry = ZipInfo(f"{name}.npy")
            entry.compress_type = ZIP_LZMA
            with archive.open(entry, "w") as member:
                np.save(member, array)
    unfinished.replace(path)


@cache
def table(name: str) -> Array:
    """Returns one of the arrays, read-only. `solver/` gives the axes where it makes each."""
    with np.load(SHIPPED) as arrays:
        array: Array = arrays[name]
    array.flags.writeable = False
    return array


def unpack_tables() -> Iterator[Array]:
    """Yields every array, for a caller that has time to unpack them before they are needed."""
    with np.load(SHIPPED) as arrays:
        yield from map(table, arrays.files)


@cache
def graph() -> Graph:
    return Graph._make(map(table, Graph._fields))
