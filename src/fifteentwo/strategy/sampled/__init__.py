"""A search for any rules: deal the unseen cards many times, and play each move out on them all.

The engine is too slow to do that card by card, so each of its answers is kept in a table
(`machine`), and thousands of deals are stepped through those tables at once (`playout`).
"""

from fifteentwo.strategy.sampled.search import rank

__all__ = ["rank"]
