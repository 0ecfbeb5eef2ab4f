"""From the settings to a model."""

import os
from dataclasses import dataclass
from functools import lru_cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from agent.llm.chat_completions import ChatCompletions, GroqChatCompletions
from agent.llm.messages import Messages
from agent.llm.model import LanguageModel
from agent.llm.prompted import PromptedModel
from agent.llm.responses import Responses
from agent.llm.wire import Wire


@dataclass(frozen=True)
class Provider:
    wire: type[Wire]
    url: str = ""
    key_variable: str = ""
    priced_as: str = ""  # its name in genai-prices


PROVIDERS = {
    "openai": Provider(Responses, "https://api.openai.com/v1", "OPENAI_API_KEY", "openai"),
    "anthropic": Provider(Messages, "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY", "anthropic"),
    "gemini": Provider(
        ChatCompletions, "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY", "google"
    ),
    "groq": Provider(GroqChatCompletions, "https://api.groq.com/openai/v1", "GROQ_API_KEY", "groq"),
    "ollama": Provider(ChatCompletions, "http://127.0.0.1:11434/v1"),
    "compatible": Provider(ChatCompletions),
}


def configured_model() -> LanguageModel | None:
    if not settings.MODEL:
        return None
    return connect(settings.MODEL, settings.MODEL_URL, settings.MODEL_KEY, settings.MODEL_TOOLS)


@lru_cache(maxsize=4)
def connect(setting: str, url: str = "", key: str = "", tools: str = "native") -> LanguageModel:
    name, _, model = setting.partition(":")
    if (provider := PROVIDERS.get(name.lower())) is None or not model:
        raise ImproperlyConfigured(
            f"Bad setting PARTSDESK_MODEL: {setting!r} is not provider:name, with one of {', '.join(PROVIDERS)}."
        )
    if not (url := url or provider.url):
        raise ImproperlyConfigured(
            f"Bad setting PARTSDESK_MODEL_URL: {name} needs one, such as http://127.0.0.1:8081/v1."
        )
    key = key or os.environ.get(provider.key_variable, "").strip()
    is_hosted = bool(provider.key_variable) and url == provider.url
    if is_hosted and not key:
        raise ImproperlyConfigured(
            f"Bad setting PARTSDESK_MODEL_KEY: {name} needs a key, here or in {provider.key_variable}."
        )
    if not (key.isascii() and key.isprintable()):
        raise ImproperlyConfigured("Bad setting PARTSDESK_MODEL_KEY: it holds a character that no key has.")
    kind = PromptedModel if tools == "json" else LanguageModel
    return kind(model, provider.wire, url, key, priced_as=provider.priced_as, with_examples=not is_hosted)
