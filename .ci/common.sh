# shellcheck shell=bash
# Shared by the scripts that install what they lack. They run in the project's root.

# Builds and tools live outside the checkout, so that a fresh clone does not mean a cold build.
cache="${QUEENS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/queens}"

# Cargo goes by file times, and would take another checkout's newer build for this one's.
mkdir -p "$cache"
if [ "$(cat "$cache/checkout" 2>/dev/null)" != "$PWD" ]; then
  touch src/lib.rs
  echo "$PWD" >"$cache/checkout"
fi

stage() {
  printf '\n== %s (%s s)\n' "$1" "$SECONDS"
}

# Installs those of these Debian packages that are missing.
need_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0
  command -v apt-get >/dev/null || { echo "Install the equivalents of these Debian packages: ${missing[*]}" >&2; return 1; }
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}

# Installs these Python packages into an environment of the project's own, at $python.
python="$cache/python"
need_python_packages() {
  if [ ! -x "$python/bin/pip" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    python3 -m venv "$python"
  fi
  "$python/bin/pip" install -q --disable-pip-version-check "$@"
}

# Installs packages of conda-forge into the folder that is named first.
conda_install() {
  local folder=$1
  shift
  if command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$folder" -c conda-forge "$@"
  else
    need_python_packages py-rattler
    "$python/bin/python" .ci/conda_install.py "$folder" "$@"
  fi
  hash -r
}
