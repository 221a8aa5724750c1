"""A plan as JSON, for the preview and the command line. It holds no cell of an ignored column."""

from typing import Any

from .plan import Plan, Step
from .problems import Language, Problem


def _problem(problem: Problem, language: Language) -> dict[str, Any]:
    return {
        "line": problem.line,
        "column": problem.column,
        "cause": problem.cause,
        "message": problem.message(language),
    }


def _line(step: Step) -> dict[str, Any]:
    return {"line": step.entry.line, "name": step.fields["name"], "player": step.fields["player"]}


def _edits(step: Step) -> list[dict[str, Any]]:
    return [
        {"field": edit.field, "old": edit.old, "new": edit.new, "conflict": edit.conflict}
        for edit in step.edits
        if edit.old != edit.new
    ]


def report(plan: Plan, language: Language) -> dict[str, Any]:
    layout = plan.layout
    added = [step for step in plan.steps if step.character is None]
    changed = [step for step in plan.steps if _edits(step)]
    return {
        "characters": [step.fields for step in plan.steps],
        "problems": [_problem(problem, language) for problem in plan.problems],
        "ignored_columns": [c.title or c.letter for c in layout.columns if not c.target],
        "notices": [_problem(notice, language) for notice in plan.notices],
        "refusal": _problem(plan.refusal, language) if plan.refusal else None,
        "sheets": layout.sheets,
        "sheet": layout.sheet,
        "header_line": layout.header.line,
        "columns": [
            {"letter": column.letter, "title": column.title, "target": column.target}
            for column in layout.columns
        ],
        "added": [{"line": step.entry.line, "fields": step.fields} for step in added],
        "changed": [{**_line(step), "edits": _edits(step)} for step in changed],
        "unchanged": len(plan.steps) - len(added) - len(changed),
        "absent": plan.absent,
    }
