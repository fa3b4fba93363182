"""Has Orca write down each thing that it says. Its own debugging log slows it severalfold."""

import os
from pathlib import Path
from typing import Any

from orca import settings, speech

speak = speech._speak


def write_and_speak(text: str, *arguments: Any, **options: Any) -> None:
    with Path(os.environ["SPEECH_FILE"]).open("a", encoding="utf-8") as file:
        print(text, file=file)
    speak(text, *arguments, **options)


speech._speak = write_and_speak
# Orca would take a busy machine for a hang, and quit.
settings.timeoutTime = 0
