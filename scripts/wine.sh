#!/usr/bin/env bash
# Runs the tests, and then whole games, on Windows Python under Wine.
# The argument is Python's version (3.11), which must be one that windows-curses is built for.
# Needs wine (64-bit), micromamba and python3 with pip. Keeps about 900 MB in $WINE_DIR.
set -euo pipefail
cd "$(dirname "$0")/.."
dir=${WINE_DIR:-$PWD/.wine}
mkdir -p "$dir"

version=${1:-3.11}
python="$dir/$version"
[ -d "$python" ] || micromamba create -q -y -p "$python" -c conda-forge --platform win-64 "python=$version"
[ -d "$python/Lib/site-packages/pyte" ] || python3 -m pip install -q --only-binary=:all: \
    --target "$python/Lib/site-packages" --platform win_amd64 --python-version "$version" \
    windows-curses charset-normalizer platformdirs pytest pytest-xdist colorama hypothesis pyte

# Wine 8 loses the empty message with which a ProcessPoolExecutor wakes itself, and so hangs.
# It also leaves errno as it was when a lock is held, where Windows sets EACCES.
cat >"$python/Lib/site-packages/sitecustomize.py" <<'EOF'
from multiprocessing.connection import PipeConnection
send = PipeConnection.send_bytes
PipeConnection.send_bytes = lambda self, data, *more: send(self, data or b"0", *more)

import errno, msvcrt
def locking(*given, wines=msvcrt.locking):
    try:
        wines(*given)
    except OSError:
        raise OSError(errno.EACCES, "Permission denied") from None
msvcrt.locking = locking
EOF

export WINEPREFIX="$dir/prefix" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml=" LANG=C.UTF-8
export PYTHONPATH="Z:$PWD/src;Z:$PWD/tests" PYTHONDONTWRITEBYTECODE=1
[ -d "$WINEPREFIX" ] || wineboot -i

# Python under Wine does not start if its output goes straight to a file.
wine "$python/python.exe" -m pytest -q -p no:cacheprovider </dev/null 2>&1 | cat

# Wine makes a console only on a terminal, so the game gets a pseudo-terminal of 80x24.
rm -f "$dir/game.log"
trap 'cat "$dir/game.log"' EXIT
timeout 300 python3 - "$python/python.exe" "Z:$dir/game.log" <<'EOF'
import contextlib, fcntl, os, pty, struct, sys, termios

pid, terminal = pty.fork()
if not pid:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    os.execvp("wine", ["wine", sys.argv[1], "scripts/windows_game.py", sys.argv[2]])
with contextlib.suppress(OSError):
    while os.read(terminal, 65536):
        pass
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
EOF
