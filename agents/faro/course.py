"""The lessons in use: the shipped ones, or those in the folder that `FARO_LESSONS` names."""

import re
from pathlib import Path

from pydantic import DirectoryPath

from agents.faro.lesson import Lesson, Seen
from app import DeclarationError, EnvSettings, read_yaml

# Notepad adds .txt unseen. Editors' lock files and macOS's ._ files are not lessons.
_LESSON_FILE = re.compile(r"(?i)[^.~].*\.ya?ml(\.txt)?")


def read_lessons(folder: Path) -> dict[tuple[str, str], Lesson]:
    """By the language learned and the lesson's id. The faults of every file are told at once."""
    lessons: dict[tuple[str, str], Lesson] = {}
    files: dict[tuple[str, str], str] = {}
    faults = []
    for file in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if hidden or not _LESSON_FILE.fullmatch(file.name):
            continue
        try:
            lesson = read_yaml(file, Lesson, Seen(files))
        except DeclarationError as error:
            faults.append(str(error))
        else:
            lessons[lesson.learns, lesson.id] = lesson
            files[lesson.learns, lesson.id] = file.name
    if faults or not lessons:
        raise DeclarationError(";\n".join(faults) or f"{folder}: no .yaml lesson file is there")
    return lessons


class _Settings(EnvSettings):
    faro_lessons: DirectoryPath = Path(__file__).with_name("lessons")


LESSONS = read_lessons(_Settings.load().faro_lessons)
