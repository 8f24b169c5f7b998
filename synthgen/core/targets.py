"""What a detector is held to by default, and how much real audio measuring that takes."""

from decimal import ROUND_CEILING, Context

from synthgen.core.errors import SynthgenError

FALSE_ALARMS_AN_HOUR = 0.5
# With ten, a rate is known to within a factor of about two.
FEWEST_EXPECTED_ALARMS = 10
FEWEST_SLICE_SPEAKERS = 10
TARGET_RANGE = (0.001, 1000)
# A device fires on this many high scores in a row, and then pauses.
PATIENCE, PAUSE_S = 3, 2.0
CANDIDATES, MINING_ROUNDS, GAP_SEEDS, TOP_UP_ROUNDS = 5, 3, 3, 3


def hours_to_measure(false_alarms_an_hour: float) -> float:
    if not TARGET_RANGE[0] <= false_alarms_an_hour <= TARGET_RANGE[1]:
        raise SynthgenError(f"--false-alarms must be from {TARGET_RANGE[0]} to {TARGET_RANGE[1]} an hour.")
    return FEWEST_EXPECTED_ALARMS / false_alarms_an_hour


def threshold_text(threshold: float) -> str:
    """Rounded up, or typing it back in would let through the false alarm that set it."""
    return f"{Context(6, ROUND_CEILING).create_decimal(repr(threshold)):g}"
