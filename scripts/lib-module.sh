# shellcheck shell=bash
# For the scripts that are a Python module of the checkout, and drive faceup.
# shellcheck source=scripts/lib.sh
. "$(dirname -- "${BASH_SOURCE[0]}")/lib.sh"

# need_for_solutions FILE|FOLDER...: the compilers that these call for. One that cannot be had costs its own rows.
need_for_solutions() {
  local argument pattern suffix command package
  for argument; do
    [ -e "$argument" ] || continue
    [[ $argument == /* ]] || argument=./$argument
    for pattern in java:javac:default-jdk-headless js:node:nodejs {pas,pp,dpr,lpr}:fpc:fp-compiler; do
      IFS=: read -r suffix command package <<<"$pattern"
      if ! have "$command" && [ -n "$(find "$argument" -iname "*.$suffix" -print -quit)" ]; then need "$package"; fi
    done
  done
}

# Not in the user's folder, where a solution may be named like a module.
has_psutil() { (cd / && "$1" -c 'import psutil' 2>/dev/null); }

# exec_module NAME ARGS...: builds faceup, unless ARGS name another build or ask for help, and runs the module.
exec_module() {
  local argument python wanted=true
  need python3:python3 time python3-psutil bubblewrap
  need_for_solutions "${@:2}"
  for argument; do
    case $argument in --faceup | --faceup=* | -h | --help) wanted=false ;; esac
  done
  if $wanted; then build_program; fi
  # Debian's packages serve Debian's Python, which may not be the first on the PATH.
  python=/usr/bin/python3
  has_psutil $python || python=python3
  has_psutil $python || die "Python's psutil is missing: install it (python3 -m pip install psutil) and try again"
  # Not through PYTHONPATH or PYTHONSAFEPATH, which the programs that it runs would inherit.
  exec $python -c 'import sys; sys.path[0] = sys.argv.pop(1); import runpy; runpy.run_module(sys.argv.pop(1), run_name="__main__")' \
    "$root" "$@"
}
