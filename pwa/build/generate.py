"""Writes the rules' tables, shapes and wording as TypeScript, in `pwa/generated`."""

import hashlib
import json
from pathlib import Path
from typing import Any

from besace_rules import Danger, Helper, Means, Outcome, outcome_tables
from besace_rules import fields as values
from besace_rules.characteristics import CHARACTERISTICS, POOLS
from besace_rules.kinds import KINDS
from besace_rules.oddities import LARGE_SHIFT_MS, LONG_STOP_MS
from besace_rules.pools import LONGEST_DAY_MS
from besace_rules.reading import ENVELOPE
from besace_rules.replay import MOST_EFFECTS
from besace_rules.shapes import BLANK, Shape, choice, record
from besace_rules.vocabulary import LANGUAGES, TERMS
from besace_rules.wording import WORDING

# The shapes that have a name in TypeScript.
NAMED = {
    "Danger": choice(Danger),
    "Outcome": choice(Outcome),
    "Means": choice(Means),
    "Helper": choice(Helper),
    "Pool": choice(POOLS),
    "Characteristic": choice(CHARACTERISTICS),
    "Role": choice(values.MAX_ORDER),
    "Length": values.LENGTH,
    "Fields": record(**values.CHARACTER_FIELDS),
    "Settings": record(**values.SETTING_FIELDS),
    "Gauge": values.GAUGE,
    "Cure": values.CURE,
    "Cost": values.COST,
    "Modifier": values.MODIFIER,
    "Entry": values.ENTRY,
    "CounterFields": values.COUNTER,
    "RuleFields": values.RULE,
}
LIMITS = {
    "longest_day_ms": LONGEST_DAY_MS,
    "large_shift_ms": LARGE_SHIFT_MS,
    "long_stop_ms": LONG_STOP_MS,
    "most_effects": MOST_EFFECTS,
    "most_ids": values.IDS["max"],
    "most_items": values.MOST_ITEMS,
}
_PLAIN = {"any": "unknown", "boolean": "boolean", "integer": "number"}
_TRAITS = ("player", "private", "permanent", "per_event", "plain")


def _type(shape: Shape, *, spelled_out: bool = False) -> str:
    bare = {key: value for key, value in shape.items() if key not in ("optional", "nullable")}
    name = next((name for name, named in NAMED.items() if named == bare), None)
    if name and not spelled_out:
        text = name
    elif shape["type"] == "choice":
        text = " | ".join(map(json.dumps, shape["values"]))
    elif shape["type"] == "list":
        item, fixed = _type(shape["of"]), shape["min"] == shape["max"]
        text = f"[{', '.join([item] * shape['min'])}]" if fixed else f"({item})[]"
    elif shape["type"] == "record":
        members = (
            f"{key}{'?' * bool(field.get('optional'))}: {_type(field)}"
            for key, field in shape["fields"].items()
        )
        text = f"{{ {'; '.join(members)} }}"
    else:
        text = _PLAIN.get(shape["type"], "string")
    return f"{text} | null" if shape.get("nullable") else text


def _constant(name: str, value: Any, type_: str = "") -> str:
    declared = f"{name}: {type_}" if type_ else name
    return f"export const {declared} = {json.dumps(value, ensure_ascii=False)};\n"


def _kinds() -> str:
    """The types, and the little that the first screen must know of each kind."""
    types = [f"export type {n} = {_type(s, spelled_out=True)};\n" for n, s in NAMED.items()]
    data = [f"  {name}: {_type(kind['data'])};\n" for name, kind in KINDS.items()]
    traits = {
        name: {t: 1 for t, has in kind.items() if t in _TRAITS and has}
        | ({"references": kind["references"]} if kind["references"] else {})
        for name, kind in KINDS.items()
    }
    flags = "".join(f"{trait}?: 1; " for trait in _TRAITS)
    return "".join(
        [
            *types,
            "export interface Data {\n",
            *data,
            "}\n",
            _constant("KINDS", traits, f"Record<keyof Data, {{ {flags}references?: string[] }}>"),
            _constant("POOLS", POOLS, "Pool[]"),
            _constant("CHARACTERISTICS", CHARACTERISTICS, "Characteristic[]"),
            _constant("MAX_ORDER", values.MAX_ORDER, "Record<Role, number>"),
            _constant("MOMENTS", values.MOMENTS),
            _constant("ENTRY_KEYS", list(values.ENTRY["fields"]), "(keyof Entry)[]"),
            _constant("MAX_TIME", values.MAX_TIME),
            _constant("LIMITS", LIMITS),
            _constant("LONGEST", values.LONGEST),
        ]
    )


def _shapes() -> str:
    """Each distinct shape is written once, and the others name it."""
    names: dict[str, str] = {}

    def literal(value: Any) -> str:
        if not isinstance(value, dict):
            return json.dumps(value)
        members = (f"{json.dumps(k)}: {literal(v)}" for k, v in value.items() if k != "reference")
        text = f"{{{', '.join(members)}}}"
        is_shape = isinstance(value.get("type"), str)
        return names.setdefault(text, f"shape{len(names)}") if is_shape else text

    kinds = {
        name: {"about": k["about"], "format": k["format"], "data": k["data"]}
        for name, k in KINDS.items()
    }
    tables = {"kinds": kinds, "registers": values.REGISTERS, "envelope": ENVELOPE, "id": values.ID}
    whole = literal(tables)
    return "".join(
        [
            'import type { Shape, Shapes } from "../src/rules/generatedTypes";\n',
            *(f"const {name}: Shape = {text};\n" for text, name in names.items()),
            f"export const shapes: Shapes = {whole};\n",
            _constant("BLANK", BLANK),
            _constant("TOMBSTONE", values.TOMBSTONE),
            _constant("CODE_LENGTHS", {str(k or ""): n for k, n in values.CODE_LENGTHS.items()}),
        ]
    )


def _log(language: int) -> str:
    wording = {
        kind: [[[part[language] for part in w.parts], *[w.when] * bool(w.when)] for w in wordings]
        for kind, wordings in WORDING.items()
    }
    terms = {key: phrase[language] for key, phrase in TERMS.items()}
    return _typed("lines", {"wording": wording, "terms": terms}, "LogLines")


def _typed(name: str, value: Any, type_: str) -> str:
    imported = f'import type {{ {type_} }} from "../src/rules/generatedTypes";\n'
    return imported + _constant(name, value, type_)


def generate(pwa: Path) -> None:
    tables = outcome_tables()
    # Apart, so that the first screen carries neither the shapes nor the log's words.
    files = {
        "rolls": _typed("rolls", tables.pop("rolls"), "Rolls"),
        "tables": _typed("tables", tables, "Tables"),
        "kinds": _kinds(),
        "shapes": _shapes(),
    }
    # Any edit to what makes a stored sheet gives a new version: nobody has to remember.
    sources = [
        *sorted((pwa / "src/rules").glob("*.ts")),
        *(pwa / f"src/store/{name}.ts" for name in ("summary", "folding", "sorting", "database")),
    ]
    texts = [*files.values(), *(path.read_text(encoding="utf-8") for path in sources)]
    version = hashlib.sha256("".join(texts).encode()).hexdigest()[:8]
    files["version"] = _constant("FOLD_VERSION", version)
    files |= {f"log.{name}": _log(number) for number, name in enumerate(LANGUAGES)}

    folder = pwa / "generated"
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / f"{name}.ts").write_text(text, encoding="utf-8")
