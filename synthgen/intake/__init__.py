"""Real recordings, from wherever they lie to rows of a dataset."""
