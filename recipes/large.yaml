# For a bigger detector. More scenes help a detector about as much as more takes do, and cost far less.
extends: standard
clips: 100000
scenes_per_take: 15
