"""`python -m benchmarks [NAME...]` runs the named measurements, or all of them."""

import asyncio
import sys
import tempfile
from pathlib import Path

from benchmarks.measures import MEASURES

HERE = Path.cwd()


async def main(names: list[str]) -> None:
    for name in names:
        # Not the system's temporary folder: that may be memory, where a sync to disk costs nothing.
        with tempfile.TemporaryDirectory(prefix="benchmark-", dir=HERE) as folder:
            async for line in MEASURES[name](Path(folder)):
                print(line, flush=True)


if unknown := set(sys.argv[1:]) - set(MEASURES):
    sys.exit(f"No measurement is called {', '.join(unknown)}. Choose from: {', '.join(MEASURES)}.")
asyncio.run(main(sys.argv[1:] or list(MEASURES)))
