#!/bin/sh
# Puts Besace online on a Debian server, behind Caddy. Running it again upgrades, and keeps the
# games and /etc/besace.env. As root:
#
#     sh deploy/install.sh DOMAIN [WHEEL]
#
# Without a wheel, it builds one from this copy of the source.
set -eu
umask 022

fail() {
    echo "Error: $1" >&2
    exit 1
}

deploy=$(cd "$(dirname "$0")" && pwd)
domain=$(echo "${1:-}" | tr '[:upper:]' '[:lower:]' | sed -E 's|^https?://||; s|/$||')
wheel=${2:-}
settings=/etc/besace.env
caddyfile=/etc/caddy/Caddyfile
venv=/opt/besace/venv
besace=/usr/local/bin/besace
units=/etc/systemd/system

printf %s "$domain" | grep -Eqxz '([a-z0-9][a-z0-9-]*\.)+[a-z][a-z0-9-]+' ||
    fail "Give the domain that points to this server: sh $0 gn.example.org"
[ "$(id -u)" = 0 ] || fail "Run this as root: sudo sh $0 $*"
[ -z "$wheel" ] || [ -f "$wheel" ] || fail "There is no file $wheel."
if [ -f $settings ] && ! grep -Fqx "BESACE_URL='https://$domain'" $settings; then
    fail "Besace has another address here, and phones keep their data by address. To move anyway, first change BESACE_URL in $settings."
fi
# Debian's own file serves its welcome page, and nothing else.
if [ -f $caddyfile ] && ! grep -Eq 'BESACE_DOMAIN|root \* /usr/share/caddy' $caddyfile; then
    fail "$caddyfile serves other sites. Move it aside, run this again, then add them to the new one."
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

echo "Installing Caddy and Python…"
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq caddy curl python3-venv
sed "s/besace.example.org/$domain/" "$deploy/Caddyfile" >"$work/Caddyfile"
caddy adapt --config "$work/Caddyfile" >/dev/null ||
    fail "This version of Caddy refuses $deploy/Caddyfile: see the comments in it."
id besace >/dev/null 2>&1 || useradd --system --home-dir /var/lib/besace besace
install -d -m 700 -o besace -g besace /var/lib/besace /var/lib/besace/backups

echo "Installing Besace…"
[ -x $venv/bin/pip ] || python3 -m venv $venv
# The tested versions. Those that came with the wheel win.
for pins in "$deploy/../constraints.txt" "$(dirname "${wheel:-$deploy}")/constraints.txt"; do
    [ -f "$pins" ] || continue
    cp "$pins" "$work/constraints.txt"
    export PIP_CONSTRAINT="$work/constraints.txt" PIP_BUILD_CONSTRAINT="$work/constraints.txt"
done
if [ -z "$wheel" ]; then
    $venv/bin/pip wheel --quiet --no-deps --wheel-dir "$work" "$deploy/.."
    wheel=$(echo "$work"/besace-*.whl)
fi
# All that needs the network comes first, so that a failure leaves a running Besace as it was.
$venv/bin/pip wheel --quiet --wheel-dir "$work/wheels" "${wheel}[postgres]"
if [ -x $besace ]; then
    # By the version that wrote the database, in case of going back to it.
    if $besace game list --json | grep -q '"game"'; then $besace backup /var/lib/besace/backups; fi
    systemctl stop besace
fi
$venv/bin/pip install --quiet --no-index --force-reinstall "$work"/wheels/*.whl

if [ ! -f $settings ]; then
    sed "s/besace.example.org/$domain/" "$deploy/besace.env" >"$work/besace.env"
    install -m 600 "$work/besace.env" $settings
fi
install -m 644 "$deploy/besace.service" $units/
install "$deploy/besace" $besace
if ! cmp -s "$work/Caddyfile" $caddyfile; then
    install -m 644 --backup=numbered "$work/Caddyfile" $caddyfile
    echo "Wrote $caddyfile. The former one is beside it."
fi
# Besace backs up by itself.
if [ -f $units/besace-backup.timer ]; then
    systemctl disable --now besace-backup.timer
    rm -f $units/besace-backup.timer $units/besace-backup.service
fi

systemctl daemon-reload
systemctl enable --quiet besace caddy
systemctl restart besace
systemctl reload-or-restart caddy
curl --fail --silent --retry 30 --retry-delay 1 --retry-all-errors --output /dev/null \
    http://127.0.0.1:8000/healthz || fail "Besace did not start: journalctl -u besace says why."

echo "Besace is running. It is at https://$domain once Caddy has its certificate."
echo "Games are created there with the host code, which this command shows: besace host code"
