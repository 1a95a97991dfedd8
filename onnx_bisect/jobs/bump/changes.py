"""How the operator schemas of two ONNX versions differ, as rows and in words."""

import re
from collections.abc import Collection, Iterator, Sequence

from onnx_bisect.core.markup import code, names
from onnx_bisect.jobs.bump.rows import SchemaChange, SchemaRow
from onnx_bisect.jobs.bump.schemas import Attribute, Parameter, Schema, newest

SENTENCE_END = re.compile(r"(?<!e\.g\.)(?<!i\.e\.)(?<=\.)\s+(?=[A-Z`*-])|\n\s*\n")
WORD = re.compile(r"[a-z]\w+")
QUOTED = re.compile(r"[`'\"](\w+)[`'\"]")
SHOWN_TYPES = 6


def diff(
    old: Sequence[Schema], new: Sequence[Schema], operators: Collection[str] = ()
) -> list[SchemaRow]:
    """Every change, or those of `operators` alone."""
    wanted = {each.lower() for each in operators}
    rows = (row for row in _rows(old, new) if not wanted or row.operator.lower() in wanted)
    return sorted(rows, key=lambda row: (row.domain, row.operator, row.version))


def _rows(old: Sequence[Schema], new: Sequence[Schema]) -> Iterator[SchemaRow]:
    known = {each.key: each for each in old}
    for schema in new:
        if before := known.pop(schema.key, None):
            if (row := _row("edited_in_place", schema, before)).fields:
                yield row
        elif before := newest(old, schema.operator, below=schema.since_version):
            yield _row("new_version", schema, before)
        else:
            yield _row("new_operator", schema, None)
    yield from (_row("removed", each, None) for each in known.values())


def _row(change: SchemaChange, schema: Schema, before: Schema | None) -> SchemaRow:
    base = before or schema
    return SchemaRow(
        operator=schema.name,
        domain=schema.domain,
        version=schema.since_version,
        previous=before.since_version if before else None,
        change=change,
        fields=_fields(base, schema),
        types_added=_types_only_in(schema, base),
        types_removed=_types_only_in(base, schema),
        changes=tuple(_in_words(base, schema)),
        widened=any(now - was for was, now in _allowed_types(base, schema).values()),
        interface_changed=_is_fully_read(base, schema) and _interface(base) != _interface(schema),
        is_fully_read=_is_fully_read(base, schema),
        new_text=_new_text(base, schema),
        has_function=schema.has_function,
    )


def _types_only_in(schema: Schema, other: Schema) -> tuple[str, ...]:
    found = schema.types - other.types
    for name, allowed in schema.constraints.items():
        found |= set(allowed) - set(other.constraints.get(name, allowed))
    return tuple(sorted(found))


def _fields(old: Schema, new: Schema) -> tuple[str, ...]:
    def differs(*names: str) -> bool:
        pairs = ((getattr(old, name), getattr(new, name)) for name in names)
        return any(a is not None and b is not None and a != b for a, b in pairs)

    changed = {
        "doc": differs("doc"),
        "inputs": differs("inputs"),
        "outputs": differs("outputs"),
        "attributes": differs("attributes"),
        "types": bool(_types_only_in(old, new) or _types_only_in(new, old)),
        "body": differs("body", "has_function"),
        "deprecated": differs("deprecated"),
    }
    return tuple(name for name, is_changed in changed.items() if is_changed)


def type_names(types: Collection[str]) -> str:
    short = (re.sub(r"^tensor\((\w+)\)$", r"\1", each) for each in types)
    return names(sorted(short, key=lambda name: ("(" in name, name)), SHOWN_TYPES)


def _is_fully_read(*schemas: Schema) -> bool:
    return all(each.attributes is not None for each in schemas)


def _interface(schema: Schema) -> object:
    sides = (schema.inputs or (), schema.outputs or ())
    return schema.attributes, [[each.optional for each in side] for side in sides]


def _in_words(old: Schema, new: Schema) -> Iterator[str]:
    if old.attributes is not None and new.attributes is not None:
        yield from _attribute_changes(old.attributes, new.attributes)
    yield from _parameter_changes("input", old.inputs, new.inputs)
    yield from _parameter_changes("output", old.outputs, new.outputs)
    for subject, (was, now) in _allowed_types(old, new).items():
        if now - was:
            yield f"{subject} also takes {type_names(now - was)}"
        if was - now:
            yield f"{subject} no longer takes {type_names(was - now)}"
    if old.has_function != new.has_function:
        yield f"it {'gains a' if new.has_function else 'loses its'} function body"
    elif old.body and new.body and old.body != new.body:
        yield "its function body changes"
    if new.deprecated and not old.deprecated:
        yield "it is deprecated"


def _attribute_changes(old: dict[str, Attribute], new: dict[str, Attribute]) -> Iterator[str]:
    def about(attribute: Attribute) -> str:
        default = f"default {code(attribute.default, 40)}" if attribute.default else "no default"
        return f"{attribute.type}, {'required' if attribute.required else default}"

    for name, now in new.items():
        if name not in old:
            yield f"new attribute {code(name)} ({about(now)})"
        elif now != old[name]:
            yield f"attribute {code(name)} goes from ({about(old[name])}) to ({about(now)})"
    yield from (f"attribute {code(name)} is gone" for name in old if name not in new)


def _parameter_changes(
    side: str, old: Sequence[Parameter] | None, new: Sequence[Parameter] | None
) -> Iterator[str]:
    """A node's inputs go by place, so that is how they are matched."""
    if old is None or new is None:
        return
    for was, now in zip(old, new, strict=False):
        if was.name != now.name:
            yield f"{side} {code(now.name)} takes the place of {code(was.name)}"
        if was.optional != now.optional:
            yield f"{side} {code(now.name)} becomes {'optional' if now.optional else 'required'}"
        if was.type != now.type:
            yield f"{side} {code(now.name)} has the type {code(now.type)}, not {code(was.type)}"
    for added in new[len(old) :]:
        yield f"new {'optional ' * added.optional}{side} {code(added.name)}"
    yield from (f"{side} {code(gone.name)} is gone" for gone in old[len(new) :])


def _allowed_types(old: Schema, new: Schema) -> dict[str, tuple[set[str], set[str]]]:
    """The types before and after, of each constraint, and of each parameter that has another."""
    found = {
        code(name): (set(old.constraints[name]), set(allowed))
        for name, allowed in new.constraints.items()
        if name in old.constraints
    }
    for before, after in ((old.inputs, new.inputs), (old.outputs, new.outputs)):
        for was, now in zip(before or (), after or (), strict=False):
            if was.type != now.type:
                found[code(now.name)] = (
                    set(old.constraints.get(was.type, (was.type,))),
                    set(new.constraints.get(now.type, (now.type,))),
                )
    return found


def _new_text(old: Schema, new: Schema) -> tuple[str, ...]:
    """The sentences that are new, on parts that are not. A text is often rewritten as a whole, so
    those come first that bring a new name or value, and then those with the most new words.
    """
    if old.texts is None or new.texts is None:
        return ()
    before = " ".join(old.texts.values())
    known = {sentence for text in old.texts.values() for sentence in _sentences(text)}
    words = set(WORD.findall(before.lower()))
    parts = {
        sentence: part
        for part, text in new.texts.items()
        if part in old.texts
        for sentence in _sentences(text)
        if sentence not in known
    }

    def rank(sentence: str) -> tuple[bool, bool, int]:
        fresh = set(WORD.findall(sentence.lower())) - words
        is_of_attribute = bool(fresh) and parts[sentence] in (new.attributes or ())
        return not is_of_attribute, fresh.isdisjoint(QUOTED.findall(sentence)), -len(fresh)

    return tuple(sorted(parts, key=rank))


def _sentences(text: str) -> list[str]:
    return [" ".join(each.split()) for each in SENTENCE_END.split(text) if each.strip()]
