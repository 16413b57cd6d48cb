"""Drives calls through two replicas while workers, Postgres and the providers fail.

    python -m bench.chaos [--calls 500] [--seed N]
    python -m bench.chaos --leaks [--calls 2000]

It needs Postgres, nginx and the `piper` extra, and exits with 1 if a target is missed. The
seed fixes the calls and the order of faults, but not where in a call each fault falls.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import uvloop

from bench.chaos.leaks import Leaks, leak
from bench.chaos.survival import Survival, survive


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m bench.chaos", None, __doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--leaks", action="store_true", help="count what short calls leave behind")
    parser.add_argument("--calls", type=int, help="500, or 2000 with --leaks")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--at-once", type=int, default=24, help="calls at a time")
    parser.add_argument("--pace", type=float, default=1, help="multiplies how often things fail")
    given = parser.parse_args()
    calls = given.calls if given.calls is not None else 2000 if given.leaks else 500
    if min(calls, given.at_once, given.pace) <= 0:
        parser.error("--calls, --at-once and --pace must be above 0")
    folder, began = Path(tempfile.mkdtemp(prefix="offhook-chaos-")), time.monotonic()
    print(f"Logs are in {folder}", flush=True)
    result: Leaks | Survival
    if given.leaks:
        result = uvloop.run(leak(folder, calls, given.at_once))
    else:
        result = uvloop.run(survive(folder, calls, given.seed, given.at_once, given.pace))
        (folder / "shortfalls.log").write_text("\n\n".join(result.stories()))
    rows = list(result.rows())
    for name, figure, met in rows:
        print(f"{ {True: 'met', False: 'MISSED', None: ''}[met]:7}{name}: {figure}")
    print(f"The run took {time.monotonic() - began:.0f} s")
    return int(any(met is False for *_, met in rows))


if __name__ == "__main__":
    sys.exit(main())
