# Sets $root to the checkout and $uv to uv, which is installed into .tools/ where it is missing.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
uv=$(command -v uv || echo "$root/.tools/uv/bin/uv")
if [ ! -x "$uv" ]; then
    python3 -m pip install --quiet --target "$root/.tools/uv" uv >&2 || {
        echo "Install uv (https://docs.astral.sh/uv/) or pip, and run this again." >&2
        exit 2
    }
fi
