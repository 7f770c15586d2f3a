"""Run the demo with `python serve.py`. Add `--help` for the options."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        sys.exit("This demo needs Python 3.11 or later, and this is " + sys.version.split()[0])

    from sat.host.cli import main

    sys.exit(main())
