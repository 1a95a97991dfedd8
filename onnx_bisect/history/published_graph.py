"""Ancestry among ONNX's published packages.

1.18.0 - 1.19.0 - dev20251005 - dev20251103 - dev20251110 - ...      main
            \\                        \\
             1.19.1rc1 - 1.19.1       1.20.0rc1 - 1.20.0 - 1.20.1     release lines

Version order is not ancestry: a weekly that carries a line's number can be younger than the
point where that line forked. Dates decide.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby, pairwise

from packaging.version import Version


@dataclass(frozen=True)
class Graph:
    parents: dict[str, str]
    main: list[str]
    # "1.17" to its packages, oldest first.
    lines: dict[str, list[str]]


def arrange(uploads: Mapping[str, str | None]) -> Graph:
    """`uploads` gives each version's upload time in ISO form, where the index tells it."""
    versions = sorted(map(Version, uploads))
    weeklies = sorted((v for v in versions if v.is_devrelease), key=lambda v: (v.dev, v))
    releases = [v for v in versions if not v.is_devrelease]
    lines = {line: list(members) for line, members in groupby(releases, lambda v: v.release[:2])}

    def older(weekly: Version, release: Version) -> bool:
        day = int((uploads[str(release)] or "9999-12-31")[:10].replace("-", ""))
        return weekly.release[:2] <= release.release[:2] and (weekly.dev or 0) <= day

    before: list[Version] = []
    after: list[Version] = []
    parents = {}
    for members in lines.values():
        parents.update({child: parent for parent, child in pairwise(members)})
        earlier = [weekly for weekly in weeklies if older(weekly, members[0])]
        opening = [member for member in members if member.micro == 0] or members[:1]
        if not earlier:
            before += opening
        elif earlier[-1] == weeklies[-1]:
            after += opening
        else:
            parents[members[0]] = earlier[-1]
    main = before + weeklies + after
    parents.update({child: parent for parent, child in pairwise(main)})
    return Graph(
        parents={str(child): str(parent) for child, parent in parents.items()},
        main=[str(version) for version in main],
        lines={"{}.{}".format(*line): list(map(str, members)) for line, members in lines.items()},
    )
