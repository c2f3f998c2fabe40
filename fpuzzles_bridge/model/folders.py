"""The one folder to which the package writes by itself."""

import os
import sys


def cache_folder() -> str:
    """It starts with "~" only where the user has no home."""
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    caches = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or usual
    ours = os.environ.get("FPB_CACHE_DIR") or os.path.join(caches, "fpuzzles-bridge")
    return os.path.expanduser(ours)
