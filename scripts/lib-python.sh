# shellcheck shell=bash
# How the scripts build the Python package. Read lib.sh first.

# On Debian all comes from its packages, so no package index is needed. Elsewhere pip fetches its tools.
on_debian() { have apt-get && have dpkg-query; }

# make_venv FOLDER: a new environment that has pytest and NumPy, and in which faceup can be built.
make_venv() {
  [ -n "${CXX:-}" ] || need c++:g++
  rm -rf "$1"
  if on_debian; then
    need python3-dev python3-venv python3-pip python3-setuptools python3-wheel python3-pybind11 python3-pytest \
      python3-numpy
    /usr/bin/python3 -m venv --system-site-packages --without-pip "$1"
  else
    python3 -m venv "$1"
    "$1/bin/python" -m pip install --quiet setuptools wheel pybind11 pytest numpy
  fi
}

# pip_in FOLDER install|wheel ARGS...: offline.
pip_in() {
  "$1/bin/python" -m pip --quiet --disable-pip-version-check --no-cache-dir "$2" \
    --no-index --no-build-isolation "${@:3}"
}
