#!/bin/sh
# Installs the named Debian packages, unless a program of that name is already there.
# Where the two names differ, write PROGRAM:PACKAGE.
# Where that cannot be done without a question, it says what to install and carries on.

# Debian keeps these off a user's PATH.
aside=$(printf ':%s' /usr/sbin /usr/lib/postgresql/*/bin)

missing=
for name in "$@"; do
    PATH="$PATH$aside" command -v "${name%:*}" >/dev/null || missing="$missing ${name#*:}"
done
[ -z "$missing" ] && exit 0

install() {
    command -v apt-get >/dev/null || return 1
    if [ "$(id -u)" = 0 ]; then as_root=; else as_root="sudo -n"; fi
    $as_root true 2>/dev/null || return 1
    echo "Installing$missing"
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $missing >/dev/null
}

install || echo "Please install:$missing. Tests that need a missing program are skipped." >&2
