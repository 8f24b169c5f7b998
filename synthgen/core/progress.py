"""Progress on standard error: a bar in a terminal, an occasional line in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

LOG_EVERY_S = 20


@contextmanager
def progress_bar(title: str, total: int | None, shown: bool, done: int = 0) -> Iterator[Callable[[float], None]]:
    """Yields a function to call with each amount of finished work."""
    console = Console(stderr=True)
    columns = TextColumn(title), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("left")
    live = console.is_terminal or console.is_jupyter
    logged_at = time.monotonic()

    with Progress(*columns, console=console, disable=not (shown and live), speed_estimate_period=120) as bar:
        task = bar.add_task(title, total=total, completed=done)

        def advance(amount: float) -> None:
            nonlocal logged_at
            bar.advance(task, amount)
            if shown and not live and time.monotonic() - logged_at > LOG_EVERY_S:
                logged_at = time.monotonic()
                state = bar.tasks[0]
                rest = "" if total is None else f"/{total}, about {state.time_remaining or 0:.0f} s left"
                console.print(f"{title} {state.completed:.0f}{rest}")

        yield advance
