"""What can go wrong with an import, and how to say it in French and English."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .terms import Language, say, term

MESSAGES = tomllib.loads(Path(__file__).with_name("messages.toml").read_text(encoding="utf-8"))


def short(value: object) -> str:
    text = " ".join(str(value).split())
    return text if len(text) <= 60 else text[:59] + "…"


@dataclass(frozen=True)
class Problem:
    cause: str
    details: dict[str, object] = field(default_factory=dict)
    fields: tuple[str, ...] = ()
    line: int | None = None
    column: str | None = None  # its letter
    title: str = ""  # its header
    samples: tuple[str, ...] = ()  # cells to show with a question

    def message(self, language: Language) -> str:
        names = ", ".join(term(name, language) for name in self.fields)
        details = {
            k: ", ".join(v) if isinstance(v, list) else short(v) for k, v in self.details.items()
        }
        text: str = MESSAGES[self.cause][language].format(fields=names, **details)
        places = [say(("ligne {n}", "line {n}"), language, n=self.line)] if self.line else []
        if self.column:
            title = f" ({short(self.title)})" if self.title else ""
            places.append(say(("colonne {c}", "column {c}"), language, c=self.column + title))
        text = ", ".join(places) + say(("\xa0: ", ": "), language) + text if places else text
        return text[0].upper() + text[1:]

    def to_json(self, language: Language) -> dict[str, Any]:
        return {
            "line": self.line,
            "column": self.column,
            "cause": self.cause.partition("-")[0],
            "message": self.message(language),
        }


class SheetError(ValueError):
    """A file or a cell that cannot be read."""

    def __init__(self, cause: str, *fields: str, line: int = 0, **details: object) -> None:
        self.problem = Problem(cause, details, fields, line or None)
        super().__init__(self.problem.message("en"))
