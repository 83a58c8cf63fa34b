"""Reading the layouts' schemas."""

import json

from program import ROOT


def load_schema(name):
    """With every reference, to its own file or another, replaced by what that names."""
    def read(file):
        return json.loads((ROOT / "templates" / file).read_text(encoding="utf-8"))

    def resolve(value, root):
        if isinstance(value, list):
            return [resolve(item, root) for item in value]
        if not isinstance(value, dict):
            return value
        if "$ref" not in value:
            return {key: resolve(inner, root) for key, inner in value.items()}
        file, pointer = value["$ref"].split("#/")
        target = root = read(file) if file else root
        for step in pointer.split("/"):
            target = target[step]
        return resolve(target, root)

    schema = read(f"{name}.schema.json")
    return resolve(schema, schema)


def branches(schema):
    """The alternatives that a schema allows."""
    options = schema.get("anyOf") or schema.get("allOf")
    return [branch for option in options for branch in branches(option)] if options else [schema]


def word_lists(schema, wrap=lambda value: value):
    """For each set of keys or choices in the schema: a layout with a wrong one, and the set."""
    for branch in branches(schema):
        if "enum" in branch:
            yield wrap("qqqqqqqq"), branch["enum"]
        if "items" in branch:
            yield from word_lists(branch["items"], lambda value: wrap([value]))
        if "properties" in branch and not branch.get("additionalProperties"):
            yield wrap({"qqqqqqqq": 1}), list(branch["properties"])
        for key, inner in branch.get("properties", {}).items():
            yield from word_lists(inner, lambda value, key=key: wrap({key: value}))
