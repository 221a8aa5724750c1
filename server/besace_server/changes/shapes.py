"""Turns the shapes of `besace_rules.kinds` into marshmallow fields and schemas."""

from collections.abc import Callable
from typing import Any

from marshmallow import Schema, ValidationError, fields, pre_load, validate

from besace_rules.shapes import Shape, checker

Test = Callable[[Any], bool]

# Also what only one of Python and JavaScript takes for white space. Such a name can be read, but
# may not enter a log.
BLANK_TO_ANYONE = r"[\s\ufeff]"


def fits(shape: Shape) -> Test:
    """Whether a JSON value has the shape."""
    check = checker(shape, BLANK_TO_ANYONE)
    return lambda value: not check(value)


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
            listed = [*values, None] if shape.get("nullable") else list(values)
            return f"one of {', '.join(values)}", {"type": "string", "enum": listed}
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


class _List(fields.List[Any]):
    """marshmallow's own words a fault for every item, and only then looks at the length."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if type(value) is not list:
            raise self.make_error("invalid")
        self._validate(value)
        items = []
        for index, item in enumerate(value):
            try:
                items.append(self.inner.deserialize(item))
            except ValidationError as error:
                raise ValidationError({index: error.messages}) from None
        return items


class _Record(Schema):
    @pre_load
    def first_unknown_key_only(self, record: Any, **_: Any) -> Any:
        """One is enough to refuse it, and marshmallow would word a fault for each."""
        if type(record) is not dict:
            return record
        first = next((key for key in record if key not in self.fields), None)
        return {key: record[key] for key in (*self.fields, first) if key in record}

    def handle_error(self, error: ValidationError, *_: Any, **__: Any) -> None:
        # Raised as it is, it would tie the whole input into a cycle, and keep it in memory.
        raise ValidationError(error.messages)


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
        return _List(field_for(shape["of"], name=name), validate=length, **options)
    return _Plain(shape, **options)


def schema_for(name: str, record: Shape) -> type[Schema]:
    members = {
        key: field_for(shape, name=name + key.title().replace("_", ""))
        for key, shape in record["fields"].items()
    }
    meta = type("Meta", (), {"register": False})
    return type(name, (_Record,), {**members, "Meta": meta})


def first_problem(messages: Any, *path: str) -> str:
    """One line from marshmallow's nested messages, such as `data.by: Must be…`."""
    while isinstance(messages, dict):
        key, messages = next(iter(messages.items()))
        if key != "_schema":
            path = (*path, ascii(str(key)[:40])[1:-1])
    return f"{'.'.join(path)}: {messages[0]}" if path else str(messages[0])
