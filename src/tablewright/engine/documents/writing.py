"""Writing a shape as a short document: names in place of ids, and nothing that is as usual."""

from collections.abc import Mapping
from typing import Any, Union

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import to_jsonable_python

from tablewright.engine.catalogue import Entry
from tablewright.engine.documents.shapes import Glossary, Kind, Named, kind_of, kinds_in
from tablewright.engine.views import View


class Writer:
    """`mentioned` gathers the catalogue's entries that have been named so far."""

    def __init__(self, view: View) -> None:
        self.mentioned: list[Entry] = []
        self._view = view
        self._glossaries: dict[Named, Glossary] = {}

    def write(self, model: BaseModel) -> Any:
        shape = type(model)
        unusual = model.model_dump(mode="json", exclude_defaults=True)
        if not isinstance(unusual, dict):
            return unusual
        kinds = kinds_in(shape)
        written = {name: self.value(kinds[name], getattr(model, name)) for name in kinds if name in unusual}
        first = next(iter(kinds))
        return written[first] if getattr(shape, "brief", False) and list(written) == [first] else written

    def value(self, kind: Kind, value: Any) -> Any:
        if isinstance(value, BaseModel):
            return self.write(value)
        if value is None:
            return None
        if kind.named:
            return self._name(kind.named, value)
        if kind.origin is Union:
            kind = next((each for each in kind.inner if each.origin is type(value)), kind_of(Any))
        if kind.origin is dict and isinstance(value, Mapping):
            of_keys, of_values = kind.inner
            return {self.value(of_keys, key): self.value(of_values, item) for key, item in value.items()}
        if kind.origin in (list, tuple):
            return [self.value(kind.inner[0], item) for item in value]
        return to_jsonable_python(value)

    def _name(self, named: Named, value: Any) -> Any:
        if named not in self._glossaries:
            self._glossaries[named] = Glossary(named, self._view)
        if isinstance(entry := self._glossaries[named].entries.get(value), Entry):
            self.mentioned.append(entry)
        return self._glossaries[named].name(value)


def json_schema(shape: type[BaseModel], seen_from: View) -> dict[str, Any]:
    """For editors. It describes a document as it is written, which is stricter than how one is read."""

    class WithNames(GenerateJsonSchema):
        view = seen_from

    return {"$schema": WithNames.schema_dialect, **shape.model_json_schema(schema_generator=WithNames)}
