# 100,000 clips. More scenes help a detector too, and cost far less than more takes.
extends: standard
scenes_per_take: 15
clips:
  positive: 45000
  positive_command: 12000
  # No more takes than `standard` has: with its share of them, a detector missed more people.
  confusable: 10200
  speech: 30800
  noise: 2000
