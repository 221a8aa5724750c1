#!/bin/sh
# Installs the programs that the tests drive, unless they are already on this machine.
set -eu

missing=""
need() { # need PACKAGES COMMAND...: any one of the commands will do
    packages=$1
    shift
    for command in "$@"; do
        if command -v "$command" >/dev/null 2>&1; then return; fi
    done
    missing="$missing $packages"
}

need chromium chromium chromium-browser google-chrome
need postgresql initdb /usr/lib/postgresql/*/bin/initdb

if [ -n "$missing" ]; then
    if ! command -v apt-get >/dev/null 2>&1; then
        echo "The tests need these programs on PATH:$missing" >&2
        exit 1
    fi
    sudo=""
    if [ "$(id -u)" != 0 ]; then sudo=sudo; fi
    $sudo apt-get update -qq
    # shellcheck disable=SC2086
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing
fi
