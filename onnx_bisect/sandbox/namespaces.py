"""Why this host refuses bubblewrap a user namespace, and the commands that change that."""

from pathlib import Path

ROOT = Path("/")
SYSTEM_BWRAP = "usr/bin/bwrap"
INSTALL = "sudo apt-get install -y bubblewrap"
# Lets that one program make user namespaces, and changes nothing else.
PROFILE = "abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }"
LOAD_PROFILE = (
    f"echo '{PROFILE}' | sudo tee /etc/apparmor.d/bwrap",
    "sudo apparmor_parser -r /etc/apparmor.d/bwrap",
)
DOCKER_OPTIONS = " ".join(
    f"--security-opt {each}=unconfined" for each in ("seccomp", "apparmor", "systempaths")
)
# Kernel settings that forbid user namespaces at 0, and a value that allows them.
SWITCHES = {"kernel.unprivileged_userns_clone": 1, "user.max_user_namespaces": 15000}


def system_bwrap() -> Path | None:
    """The only bwrap that an AppArmor profile covers, since a profile goes by the path."""
    return path if (path := ROOT / SYSTEM_BWRAP).exists() else None


def cure() -> str:
    """Sentences, with each command on a line of its own."""
    in_container = any((ROOT / each).exists() for each in (".dockerenv", "run/.containerenv"))
    where = " on the container's host" if in_container else ""
    steps = [f"Start the container with {DOCKER_OPTIONS}."] if in_container else []
    for name, value in SWITCHES.items():
        if _setting(name) == "0":
            steps.append(f"The kernel forbids user namespaces. To allow them, run{where}:")
            steps.append(f"  sudo sysctl -w {name}={value}")
    if _setting("kernel.apparmor_restrict_unprivileged_userns") == "1":
        commands = [] if system_bwrap() or in_container else [INSTALL]
        # Later releases of Ubuntu come with a profile.
        if not (commands and (ROOT / "etc/apparmor.d/bwrap-userns-restrict").exists()):
            commands += LOAD_PROFILE
        if in_container and not system_bwrap():
            steps.append("Install the package bubblewrap in its image.")
        steps.append(
            "AppArmor restricts user namespaces here, as Ubuntu does from 24.04. To allow them "
            f"for /usr/bin/bwrap alone, run{where}:"
        )
        steps += [f"  {command}" for command in commands]
    return "\n".join(steps) or "Install bubblewrap 0.7 or later, and allow it user namespaces."


def _setting(name: str) -> str | None:
    try:
        return (ROOT / "proc/sys" / name.replace(".", "/")).read_text().strip()
    except OSError:
        return None
