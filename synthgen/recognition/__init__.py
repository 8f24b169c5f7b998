"""Hearing a phrase in audio."""
