import sys

from frodov.cli.main import main

sys.exit(main())
