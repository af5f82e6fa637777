"""Telling people by Web Push that a table is waiting for them."""
