"""Looking for what is wrong with a dataset."""
