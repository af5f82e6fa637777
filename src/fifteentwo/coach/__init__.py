"""Hints, reviews and progress, all from the champion's evaluation. docs/coach.md explains them."""
