#!/bin/sh
# Installs the programs that the tests drive, unless they are already on this machine.
set -eu

missing=""
need() { # need PACKAGE[|PACKAGE...] COMMAND...: any one of the commands will do
    packages=$1
    shift
    for command in "$@"; do
        if command -v "$command" >/dev/null 2>&1; then return; fi
    done
    missing="$missing $packages"
}

# Debian's name comes first, then Ubuntu's or a later release's.
need 'chromium|chromium-browser' chromium chromium-browser google-chrome
# Without the headless shell, which Ubuntu lacks, the tests use the whole browser, more slowly.
if grep -qsx ID=debian /etc/os-release; then
    need 'chromium-headless-shell|chromium' chromium-headless-shell chrome-headless-shell
fi
need 'firefox-esr|firefox' firefox-esr firefox
need 'webkit2gtk-driver|webkitgtk-webdriver' WebKitWebDriver
need xvfb Xvfb
need caddy caddy
need libnss3-tools certutil
need git git
need postgresql initdb /usr/lib/postgresql/*/bin/initdb
need poppler-utils pdftoppm

if [ -z "$missing" ]; then exit 0; fi
if ! command -v apt-get >/dev/null 2>&1; then
    echo "The tests need these packages:$missing" >&2
    exit 1
fi

echo "Installing for the tests:$missing"
echo "apt may start caddy and postgresql as services. The tests run their own: you can disable those."
sudo=""
if [ "$(id -u)" != 0 ]; then sudo=sudo; fi
$sudo apt-get update -qq

offered() { # The first of these names that apt can install, or else the last.
    for name in $(echo "$1" | tr '|' ' '); do
        if LC_ALL=C apt-cache policy "$name" | grep -q 'Candidate: [0-9]'; then break; fi
    done
    echo "$name"
}

# shellcheck disable=SC2046
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    $(for packages in $missing; do offered "$packages"; done)
