#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder.
set -euo pipefail

missing=()
for package in python3 libseccomp2 {{ tools|join(" ") }}{{ " python3-pip" if packages else "" }}; do
  dpkg -s "$package" >/dev/null 2>&1 || missing+=("$package")
done
if [ -n "${missing[*]}" ]; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y "${missing[@]}"
fi
{% if packages %}
python3 -m pip install {{ packages|join(" ") }}
{% endif %}

