"""Runs a command, and adds a line with its processor seconds and its peak memory in bytes."""

import resource
import subprocess
import sys

status: int = subprocess.run(sys.argv[1:], stderr=subprocess.DEVNULL, check=False).returncode
usage: resource.struct_rusage = resource.getrusage(resource.RUSAGE_CHILDREN)
unit: int = 1 if sys.platform == "darwin" else 1024
print(f"\n{usage.ru_utime + usage.ru_stime} {usage.ru_maxrss * unit}")
sys.exit(status)
