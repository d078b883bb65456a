"""Reviewing crowns: the queue, edits and their history, map tools and keys."""
