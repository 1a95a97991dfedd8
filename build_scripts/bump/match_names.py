"""Which names each pattern matches: match_names REQUEST OUTPUT.

Patterns come from users, and one can take years to fail, so they run under the sandbox's clock.
"""

import json
import re
import sys
from pathlib import Path

if __name__ == "__main__":
    request = json.loads(Path(sys.argv[1]).read_text())
    searches = (re.compile(pattern).search for pattern in request["patterns"])
    matches = [list(filter(search, request["names"])) for search in searches]
    Path(sys.argv[2]).write_text(json.dumps(matches))
