"""Seats, their successive games, and the store. The terminal and the server are its clients.

A `Table` is a frozen value. Each change makes a new one, which a client saves before it tells
anyone, so that a change that cannot be saved never happened.
"""
