"""A tool is one typed function. Its signature is its schema, and its docstring tells a model when to call it.

It may be plain or async. One that takes a while yields `Progress` as it goes, and last of all its result.
"""

import inspect
import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic_core import ErrorDetails

from shop import threads

logger = logging.getLogger(__name__)
Function = TypeVar("Function", bound=Callable[..., Any])

# Arguments are validated here. In a schema these only cost tokens, and some providers refuse them.
_LEFT_OUT = {"title", "default", "minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum", "$defs"}


@dataclass(frozen=True)
class Progress:
    text: str


class ToolError(Exception):
    """A call gave no result. The message is for the model or the client that made it."""


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Any]

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def description(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @cached_property
    def _parameters(self) -> Mapping[str, inspect.Parameter]:
        return inspect.signature(self.function).parameters

    @cached_property
    def arguments(self) -> type[BaseModel]:
        """Keyword-only parameters are the program's to fill, and a model never sees them."""
        hints = get_type_hints(self.function, include_extras=True)
        fields: dict[str, Any] = {
            name: (hints[name], ... if parameter.default is parameter.empty else parameter.default)
            for name, parameter in self._parameters.items()
            if parameter.kind is not parameter.KEYWORD_ONLY
        }
        return create_model(self.name, __config__=ConfigDict(coerce_numbers_to_str=True), **fields)

    @cached_property
    def schema(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema()
        return _plain(schema, schema.get("$defs", {}))

    async def call(self, arguments: Mapping[str, Any] | str, report: Callable[[Progress], None], **given: Any) -> Any:
        """`given` holds what the program knows, of which the function gets what it has a parameter for."""
        given = {name: value for name, value in given.items() if name in self._parameters}
        work = partial(self.function, **dict(self._validated(arguments)), **given)
        try:
            return await _run(work, report)
        except ToolError:
            raise
        except Exception:
            logger.exception("The tool %s failed", self.name)
            raise ToolError("It failed, so nothing is known. Say that you could not check.") from None

    def _validated(self, arguments: Mapping[str, Any] | str) -> BaseModel:
        """An unknown argument is refused at any depth: to drop a `qty` would be to answer another question."""
        try:
            if isinstance(arguments, str):
                return self.arguments.model_validate_json(arguments, extra="forbid")
            given = {name: value for name, value in arguments.items() if value is not None}
            return self.arguments.model_validate(given, extra="forbid")
        except ValidationError as invalid:
            raise ToolError(f"{'; '.join(map(self._explained, invalid.errors()[:5]))}.") from None

    def _explained(self, error: ErrorDetails) -> str:
        place = ".".join(map(str, error["loc"]))[:80] or "arguments"
        if error["type"] != "extra_forbidden":
            return f"{place}: {error['msg']}"
        schema = self.schema
        for key in error["loc"][:-1]:
            schema = schema.get("items", {}) if isinstance(key, int) else schema.get("properties", {}).get(key, {})
        return f"{place}: No such argument. The arguments are {', '.join(schema.get('properties', ())) or 'none'}"


async def _run(work: "partial[Any]", report: Callable[[Progress], None]) -> Any:
    if inspect.iscoroutinefunction(work):
        return await work()
    if inspect.isasyncgenfunction(work):
        async for item in work():
            if isinstance(item, Progress):
                report(item)
        return item
    if inspect.isgeneratorfunction(work):
        return await threads.reading(_last_of, work(), threads.from_any_thread(report))
    return await threads.reading(work)


def _last_of(items: Iterable[object], report: Callable[[Progress], None]) -> object:
    for item in items:
        if isinstance(item, Progress):
            report(item)
    return item


def _plain(schema: dict[str, Any], definitions: Mapping[str, Any]) -> dict[str, Any]:
    """A schema in the small dialect that every provider takes: no references, and no bounds."""
    schema = definitions.get(schema.get("$ref", "").rpartition("/")[2], {}) | schema
    plain = {key: value for key, value in schema.items() if key not in _LEFT_OUT and key != "$ref"}
    if "properties" in plain:
        plain["properties"] = {name: _plain(inner, definitions) for name, inner in plain["properties"].items()}
    if "items" in plain:
        plain["items"] = _plain(plain["items"], definitions)
    return plain


class Toolbox(dict[str, Tool]):
    def tool(self, function: Function) -> Function:
        """The decorator that makes a function a tool."""
        self[function.__name__] = Tool(function)
        return function

    def named(self, name: str) -> Tool:
        if name not in self:
            raise ToolError(f"There is no such tool. The tools are {', '.join(self)}.")
        return self[name]
