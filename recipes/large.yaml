# For a bigger detector. More scenes help a detector about as much as more takes do, and cost far less.
extends: standard
scenes_per_take: 15
clips:
  positive: 45000
  positive_command: 12000
  # No more takes than `standard` has: with its share of them, a detector misses more people.
  confusable: 10200
  speech: 30800
  noise: 2000
