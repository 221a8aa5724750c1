"""Turns the shapes of `besace_rules.kinds` into marshmallow fields and schemas."""

import re
from collections.abc import Callable
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from besace_rules.kinds import Shape

Test = Callable[[Any], bool]

# PostgreSQL cannot store the first, nor SQLite the others.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def fits(shape: Shape) -> Test:
    """Whether a JSON value has the shape, with no coercion: neither `true` nor `1.0` is 1."""
    test = _test(shape)
    return (lambda value: value is None or test(value)) if shape.get("nullable") else test


def _test(shape: Shape) -> Test:
    low, high = shape.get("min", 0), shape.get("max", 0)
    match shape["type"]:
        case "any":
            return lambda _: True
        case "boolean":
            return lambda value: type(value) is bool
        case "integer":
            return lambda value: type(value) is int and low <= value <= high
        case "text":
            return lambda value: (
                type(value) is str
                and low <= len(value) <= high
                and not (low and value.isspace())
                and not _UNSTORABLE.search(value)
            )
        case "pattern":
            matches = re.compile(shape["pattern"]).fullmatch
            return lambda value: type(value) is str and matches(value) is not None
        case "choice":
            choices = frozenset(shape["values"])
            return lambda value: type(value) is str and value in choices
        case "list":
            item = fits(shape["of"])
            return lambda value: (
                type(value) is list and low <= len(value) <= high and all(map(item, value))
            )
    return _record_test(shape["fields"])


def _record_test(shapes: dict[str, Shape]) -> Test:
    tests = {name: fits(shape) for name, shape in shapes.items()}
    required = {name for name, shape in shapes.items() if not shape.get("optional")}

    def test(record: Any) -> bool:
        if type(record) is not dict or not required <= record.keys() <= tests.keys():
            return False
        for name, value in record.items():  # noqa: SIM110 (a generator doubles the cost)
            if not tests[name](value):
                return False
        return True

    return test


def _describe(shape: Shape) -> tuple[str, dict[str, Any]]:
    """A plain value's shape, in words and in JSON Schema."""
    low, high = shape.get("min"), shape.get("max")
    match shape["type"]:
        case "boolean":
            return "true or false", {"type": "boolean"}
        case "integer":
            schema = {"type": "integer", "minimum": low, "maximum": high}
            return f"a whole number from {low} to {high}", schema
        case "text":
            words = f"text of at most {high} characters, with no NUL or lone surrogate"
            schema = {"type": "string", "minLength": low, "maxLength": high}
            return words + (", and not blank" if low else ""), schema
        case "pattern":
            regex = shape["pattern"]
            return f"text that matches {regex}", {"type": "string", "pattern": f"^{regex}$"}
        case "choice":
            values = shape["values"]
            return f"one of {', '.join(values)}", {"type": "string", "enum": list(values)}
    return "anything", {}


class _Plain(fields.Field[Any]):
    def __init__(self, shape: Shape, **options: Any) -> None:
        self.fits = fits(shape)
        self.expected, schema = _describe(shape)
        super().__init__(metadata=schema | options.pop("metadata"), **options)

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not self.fits(value):
            raise ValidationError(f"Must be {self.expected}.")
        return value


def field_for(shape: Shape, about: str = "", *, name: str = "") -> fields.Field[Any]:
    """`name` is the schema's name in the OpenAPI document, if the shape is a record."""
    options: dict[str, Any] = {
        "required": not shape.get("optional"),
        "allow_none": shape.get("nullable", shape["type"] == "any"),
        "metadata": {"description": about} if about else {},
    }
    if shape["type"] == "record":
        return fields.Nested(schema_for(name, shape), **options)
    if shape["type"] == "list":
        length = validate.Length(shape["min"], shape["max"])
        return fields.List(field_for(shape["of"], name=name), validate=length, **options)
    return _Plain(shape, **options)


def schema_for(name: str, record: Shape) -> type[Schema]:
    members = {
        key: field_for(shape, name=name + key.title().replace("_", ""))
        for key, shape in record["fields"].items()
    }
    return Schema.from_dict(members, name=name)


def first_problem(messages: Any, *path: str) -> str:
    """One line from marshmallow's nested messages, such as `data.by: Must be…`."""
    while isinstance(messages, dict):
        key, messages = next(iter(messages.items()))
        if key != "_schema":
            path = (*path, ascii(str(key)[:40])[1:-1])
    return f"{'.'.join(path)}: {messages[0]}" if path else str(messages[0])
