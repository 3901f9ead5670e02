"""What the desktop's Python is given to run. Any version can read it, to say that it is too old."""
import os
import sys

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit("it is version " + sys.version.split()[0])

sys.path[0] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

from recorder.desktop import main  # noqa: E402

main()
