"""The CPU time of one model turn, beside the same turn in Strands Agents: two requests and one tool call."""

import asyncio
import json
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import wraps
from importlib import import_module
from typing import Any

import httpx
from django.conf import settings

from agent import routing
from agent.customer import CUSTOMER, check_stock
from agent.digests import digest
from agent.llm import http
from agent.tools import Tool, Toolbox
from agent.turn import Role, Tier, Turn
from benchmarks.scripted_server import REPLY
from shop import threads

Contestant = Callable[[str], Awaitable[None]]
_BATCH = 25  # turns; the contestants take batches in turn, so that a slow spell of the machine hits them all


def _partsdesk(role: Role) -> Contestant:
    async def turn(text: str) -> None:
        assert (await routing.respond(Turn(text, "en", role))).tier is Tier.MODEL

    return turn


def _strands(role: Role) -> Contestant:
    """At its cheapest: one agent and one client for all turns, no printing, no history and no telemetry."""
    strands, openai = import_module("strands"), import_module("openai")

    def as_its_tool(tool: Tool) -> Any:
        def call(use: dict[str, Any], **state: Any) -> dict[str, Any]:
            text = digest(tool.function(**use["input"]))
            return {"toolUseId": use["toolUseId"], "status": "success", "content": [{"text": text}]}

        specification = {"name": tool.name, "description": tool.description, "inputSchema": {"json": tool.schema}}
        return import_module("strands.tools.tools").PythonAgentTool(tool.name, specification, call)

    client = openai.AsyncOpenAI(base_url=settings.MODEL_URL, api_key="none")
    model = import_module("strands.models.openai").OpenAIModel(client=client, model_id="scripted")
    tools = [as_its_tool(tool) for tool in role.tools.values()]
    agent = strands.Agent(model=model, tools=tools, system_prompt=role.instructions, callback_handler=None)

    async def turn(text: str) -> None:
        agent.messages.clear()
        assert REPLY in str(await agent.invoke_async(text))
        assert "status" in agent.messages[2]["content"][0]["toolResult"]["content"][0]["text"]

    return turn


def _bare_httpx(role: Role) -> Contestant:
    """For scale: no validation of arguments, no checks of the reply and no cap."""
    client = httpx.AsyncClient(base_url=settings.MODEL_URL, trust_env=False)
    tools = [{"type": "function", "function": {"name": t.name, "parameters": t.schema}} for t in role.tools.values()]

    async def deltas(messages: list[Any]) -> list[Any]:
        async with client.stream("POST", "/chat/completions", json={"messages": messages, "tools": tools}) as response:
            chunks = [json.loads(line[6:]) async for line in response.aiter_lines() if line.startswith("data: {")]
        return [choice["delta"] for chunk in chunks for choice in chunk["choices"]]

    async def turn(text: str) -> None:
        messages = [{"role": "system", "content": role.instructions}, {"role": "user", "content": text}]
        called = (await deltas(messages))[0]
        arguments = json.loads(called["tool_calls"][0]["function"]["arguments"])
        result = await threads.reading(role.tools["check_stock"].function, **arguments)
        await deltas([*messages, {"role": "assistant", **called}, {"role": "tool", "content": digest(result)}])

    return turn


def _with_a_fixed_result(role: Role) -> Role:
    answer = check_stock("rtx 4070")
    return replace(role, tools=Toolbox(role.tools, check_stock=Tool(wraps(check_stock)(lambda *a, **k: answer))))


def report(texts: Sequence[str], *, with_strands: bool) -> None:
    settings.ROUTING = "model"
    asyncio.run(_compare(texts, _with_a_fixed_result(CUSTOMER), with_strands))


async def _compare(texts: Sequence[str], fixed: Role, with_strands: bool) -> None:
    makers = {"Partsdesk": _partsdesk, "Strands Agents": _strands, "A bare httpx loop": _bare_httpx}
    for title, role in (("The loop alone, with a fixed tool result", fixed), ("With the real lookup", CUSTOMER)):
        contestants = {name: make(role) for name, make in makers.items() if with_strands or make is not _strands}
        milliseconds: dict[str, list[float]] = {name: [] for name in contestants}
        for start in range(0, len(texts), _BATCH):
            for name, turn in contestants.items():
                began, batch = time.process_time(), texts[start : start + _BATCH]
                for text in batch:
                    await turn(text)
                milliseconds[name].append((time.process_time() - began) * 1000 / len(batch))
        print(f"\n{title}: CPU time of a turn, over {len(texts)} turns")
        for name, times in milliseconds.items():
            ratio = statistics.median(times) / statistics.median(milliseconds["Partsdesk"])
            print(f"{name:28}{statistics.median(times):6.2f} ms  {ratio:.1f}x our time")
    await http.close()
