#!/bin/sh
# Starts Besace in the container that the Dockerfile builds.
set -eu
case ${BESACE_HOST_CODE:-} in
*[![:space:]]*) ;;
*)
    echo "Error: Set BESACE_HOST_CODE to a secret of 12 characters or more. It creates games and" \
        "opens the host's page, and a container has no terminal in which to show one." >&2
    exit 1
    ;;
esac
set -- besace serve --host 0.0.0.0 --no-first-game "$@"
# Many hosts mount a volume that only root can write to.
if [ "$(id -u)" = 0 ]; then
    mkdir -p "$BESACE_DATA"
    chown -R besace:besace "$BESACE_DATA"
    set -- setpriv --reuid besace --regid besace --clear-groups env HOME="$BESACE_DATA" "$@"
fi
exec "$@"
