"""A tool is one typed function. Its signature is its schema, and its docstring tells a model when to call it."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from shop import threads

Function = TypeVar("Function", bound=Callable[..., BaseModel])


@dataclass(frozen=True)
class Tool:
    function: Callable[..., BaseModel]
    digest: Callable[[Any], str]  # all that a language model is told of a result

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @cached_property
    def arguments(self) -> type[BaseModel]:
        """Keyword-only parameters are the program's to fill, and a model never sees them."""
        hints = get_type_hints(self.function, include_extras=True)
        fields: dict[str, Any] = {
            name: (hints[name], ... if parameter.default is parameter.empty else parameter.default)
            for name, parameter in inspect.signature(self.function).parameters.items()
            if parameter.kind is not parameter.KEYWORD_ONLY
        }
        return create_model(self.name, __config__=ConfigDict(coerce_numbers_to_str=True), **fields)

    @cached_property
    def schema(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema()
        for described in (schema, *schema["properties"].values()):
            del described["title"]
        return schema

    async def call(self, arguments: Mapping[str, Any] | str, *, language: str) -> BaseModel:
        """Raises pydantic's ValidationError for arguments that do not fit the schema, or are not JSON."""
        valid = (
            self.arguments.model_validate_json(arguments)
            if isinstance(arguments, str)
            else self.arguments.model_validate(arguments)
        )
        return await threads.reading(self.function, **dict(valid), language=language)


TOOLS: dict[str, Tool] = {}


def tool(*, digest: Callable[[Any], str]) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        TOOLS[function.__name__] = Tool(function, digest)
        return function

    return register
