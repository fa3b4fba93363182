#!/bin/bash
# Replays other programs' Scrabble records, and checks what Parlour writes back.
set -euo pipefail
python3 "$(dirname "$0")/gcg.py" "$DATA/gcg"
