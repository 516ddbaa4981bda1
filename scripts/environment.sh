# Shared by ./play and ./check, which set $root. Keeps .venv in step with the pinned versions.

fail() {
    echo "fewest: $1" >&2
    exit 2
}

have() {
    command -v "$1" >/dev/null 2>&1
}

find_python() {
    for python in ${preferred_python:-} python3 python3.14 python3.13 python3.12 python3.11 python; do
        if have "$python" && "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
            return
        fi
    done
    fail "Python 3.11 or newer is needed. Install it, or install uv, which fetches it."
}

install_packages() {
    cd "$root"
    if have uv; then
        [ -x .venv/bin/python ] || uv venv --quiet --clear --python '>=3.11' .venv || return
        uv pip install --quiet --compile-bytecode --python .venv -c constraints.txt -e "$1"
    else
        if ! .venv/bin/python -m pip --version >/dev/null 2>&1; then
            find_python
            "$python" -m venv --clear .venv || fail "Python's venv module is needed (python3-venv)."
        fi
        .venv/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e "$1"
    fi
}

# prepare NAME TARGET: installs TARGET, unless that was done here for the same pins and catalogues.
# Installing compiles the catalogues.
prepare() {
    stamp="$root/.venv/ready-to-$1"
    pins="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" "$root"/src/fewest/locales/*.po | cksum)"
    if [ -x "$root/.venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$pins" ]; then
        return
    fi
    echo "Setting up Fewest. This happens once, and after an update." >&2
    (install_packages "$2") >&2 || fail "The packages could not be installed; the cause is above."
    echo "$pins" >"$stamp"
}
