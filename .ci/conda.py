"""Install packages of conda-forge into a folder, without conda.

usage: conda.py FOLDER PACKAGE...
"""

import asyncio
import os
import sys

from rattler import VirtualPackage, install, solve


async def main(folder: str, packages: list[str]) -> None:
    records = await solve(["conda-forge"], packages, virtual_packages=VirtualPackage.detect())
    await install(records, folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], sys.argv[2:]))
    # Python's shutdown can crash while rattler's threads still run, and has nothing left to do.
    os._exit(0)
