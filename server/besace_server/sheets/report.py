"""A plan as JSON, for the preview and the command line.

Of an ignored column it holds no cell, but for the samples of a question about that column.
"""

from collections.abc import Iterator
from typing import Any

from .cells import BELONGINGS
from .grid import letter
from .plan import WHOLE_COLUMN, Plan, Step
from .problems import Problem, short
from .terms import Language, term


def _line(step: Step) -> dict[str, Any]:
    return {"line": step.entry.line, "name": step.fields["name"], "player": step.fields["player"]}


def _gifts(step: Step, language: Language) -> Iterator[dict[str, Any]]:
    for gift in step.gifts:
        if gift.data and gift.old != gift.new:
            shown = (
                term(value, language) if isinstance(value, bool) else "" if value is None else value
                for value in (gift.old, gift.new)
            )
            old, new = (short(value) if isinstance(value, str) else value for value in shown)
            named = {"field": gift.of, "label": gift.name or term(gift.of, language)}
            yield named | {"old": old, "new": new, "conflict": bool(gift.rivals)}


def _edits(step: Step, language: Language) -> list[dict[str, Any]]:
    return [
        {"field": edit.field, "old": edit.old, "new": edit.new, "conflict": edit.conflict}
        for edit in step.edits
        if edit.old != edit.new
    ] + [*_gifts(step, language)]


def _addition(step: Step, language: Language) -> dict[str, Any]:
    gifts = [
        each["label"] + f" {each['new']}" * (each["field"] == "counter")
        for each in _gifts(step, language)
    ]
    given = {"summary": ", ".join(gifts)} if gifts else {}
    return {"line": step.entry.line, "fields": step.fields, **given}


def _question(question: Problem, language: Language) -> dict[str, Any]:
    samples = [short(sample) for sample in question.samples]
    return question.to_json(language) | {"field": question.fields[0], "samples": samples}


def _lines(plan: Plan) -> list[dict[str, Any]]:
    """The lines that a referee can decide, and what becomes of each."""
    steps = {step.entry.line: step for step in plan.steps}
    lines = []
    for entry in plan.entries:
        step = steps.get(entry.line)
        character = step.character.sheet.id if step and step.character else None
        if step or entry.choice or (entry.held and not entry.problems):
            doubts = (notice for notice in entry.notices if notice.cause not in WHOLE_COLUMN)
            lines.append(
                {"line": entry.line, "name": entry.text("name"), "player": entry.text("player")}
                | {"action": "match" if character else "add" if step else "skip"}
                | {"character": character, "chosen": bool(entry.choice)}
                | {"doubtful": bool(entry.held or any(doubts))}
            )
    return lines


def report(plan: Plan, language: Language) -> dict[str, Any]:
    layout, table = plan.layout, plan.layout.table
    ignored = [c for c in layout.columns if not c.fields and c.target not in ("id", *BELONGINGS)]
    added = [step for step in plan.steps if step.character is None]
    changed = [step for step in plan.steps if _edits(step, language)]
    return {
        "characters": [step.fields for step in plan.steps],
        "problems": [problem.to_json(language) for problem in plan.problems],
        "ignored_columns": [column.title or letter(column.index) for column in ignored],
        "notices": [notice.to_json(language) for notice in plan.notices],
        "refusal": plan.refusal.to_json(language) if plan.refusal else None,
        "sheets": table.sheets,
        "sheet": table.sheet,
        "header_line": table.header.line,
        "columns": [
            {"letter": letter(column.index), "title": column.title, "target": column.target}
            for column in layout.columns
        ],
        "added": [_addition(step, language) for step in added],
        "changed": [{**_line(step), "edits": _edits(step, language)} for step in changed],
        "unchanged": len(plan.steps) - len(added) - len(changed),
        "absent": plan.absent,
        "questions": [_question(question, language) for question in layout.questions],
        "lines": _lines(plan),
    }
