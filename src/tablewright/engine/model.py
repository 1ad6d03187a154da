"""The base of every stored or received shape, and plain sentences for its validation errors."""

from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from tablewright.engine.wording import quoted, suggestion
from tablewright.errors import Refusal

Id = str


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")

    if not TYPE_CHECKING:
        # Rules assign fields all the time. Pydantic would note each as set, which is a tenth of the cost of a fight.
        __setattr__ = object.__setattr__


M = TypeVar("M", bound=BaseModel)


def validated(shape: type[M], data: object, what: str, *, strict: bool = False) -> M:
    """`data` as a `shape`, or a refusal that names `what` was read and its first fault."""
    try:
        return shape.model_validate(data, strict=strict)
    except ValidationError as error:
        # A misspelt key also shows up as a missing one, and the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        key = quoted(".".join(map(str, fault["loc"])))
        if fault["type"] == "missing":
            problem = f"{key} is missing."
        elif fault["type"] == "extra_forbidden":
            hint = suggestion(fault["loc"][0], shape.model_fields) if len(fault["loc"]) == 1 else ""
            problem = f"{key} is not a known key.{hint}"
        elif fault["type"] == "model_type":
            problem = f"{key if fault['loc'] else 'it'} should be a set of keys and values."
        else:
            reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "should").rstrip(".")
            problem = f"{key}: {reason}." if fault["loc"] else f"{reason}."
        raise Refusal("malformed", f"{what}: {problem}") from None
