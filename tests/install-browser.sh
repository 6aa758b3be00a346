#!/bin/sh
# See that the browser tests have a Chromium: the system's if possible, else Playwright's own.
set -eu
bin=$1
if "$bin/python" -c 'import sys; from tests.serving import system_browser; sys.exit(not system_browser())'; then
  exit 0
fi
if [ "$(id -u)" = 0 ] && [ -e /etc/debian_version ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell >/dev/null
else
  "$bin/playwright" install chromium
fi
