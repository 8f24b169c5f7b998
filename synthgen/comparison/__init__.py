"""Synthetic speech beside real: what each trains, and how they sound."""
