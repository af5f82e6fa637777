"""Solves the standard game for two, and writes the data that `strategy.solved` plays from."""
