"""The entry point: every failure becomes one line and an exit status."""

import errno
import logging
import sys
from typing import NoReturn

import click

from synthgen.cli.commands import cli
from synthgen.core.errors import RunError, SynthgenError

FAILED, MISTAKE, INTERRUPTED = 1, 2, 130


class _StandardErrorHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(record.getMessage(), err=True)


def main() -> None:
    log = logging.getLogger("synthgen")
    log.setLevel(logging.INFO)
    log.addHandler(_StandardErrorHandler())
    # Dask's client and its event loop log tracebacks of failures that get one line here.
    for name in ("distributed.client", "distributed.core", "distributed.batched", "asyncio", "tornado.application"):
        logging.getLogger(name).addFilter(lambda record: not record.exc_info)
    try:
        cli(prog_name="synthgen", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.UsageError as error:
        cause = error.format_message()
        if "extra argument" in cause:
            _fail(f"{cause}. Put quotes around a phrase of several words.", MISTAKE)
        _fail(f"{cause} See `{error.ctx.command_path if error.ctx else 'synthgen'} --help`.", MISTAKE)
    except click.Abort:
        _fail("Interrupted. The same command goes on from here.", INTERRUPTED)
    except SynthgenError as error:
        _fail(str(error), FAILED if isinstance(error, RunError) else MISTAKE)
    except OSError as error:
        cause = f"{error.strerror}: {error.filename}" if error.strerror and error.filename else str(error)
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            _fail(f"{cause}. Free some space; the same command goes on from here.", FAILED)
        _fail(f"{cause}.", MISTAKE)


def _fail(message: str, status: int) -> NoReturn:
    click.echo(f"synthgen: {' '.join(message.split())}", err=True)
    sys.exit(status)
