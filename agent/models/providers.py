"""From the settings to a model."""

import os
from dataclasses import dataclass

from django.core.exceptions import ImproperlyConfigured

from agent.models.chat_completions import ChatCompletions
from agent.turn import Model


@dataclass(frozen=True)
class Provider:
    url: str = ""
    key_variable: str = ""


PROVIDERS = {
    "compatible": Provider(),
    "gemini": Provider("https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY"),
    "groq": Provider("https://api.groq.com/openai/v1", "GROQ_API_KEY"),
    "ollama": Provider("http://127.0.0.1:11434/v1"),
}


def connect(setting: str, url: str, key: str) -> Model:
    name, _, model = setting.partition(":")
    if (provider := PROVIDERS.get(name.lower())) is None or not model:
        raise ImproperlyConfigured(
            f"Bad setting PARTSDESK_MODEL: {setting!r} is not provider:name, with one of {', '.join(PROVIDERS)}."
        )
    if not (url := url or provider.url):
        raise ImproperlyConfigured(
            f"Bad setting PARTSDESK_MODEL_URL: {name} needs one, such as http://127.0.0.1:8081/v1."
        )
    key = key or os.environ.get(provider.key_variable, "")
    if provider.key_variable and not key:
        raise ImproperlyConfigured(
            f"Bad setting PARTSDESK_MODEL_KEY: {name} needs a key, here or in {provider.key_variable}."
        )
    return ChatCompletions(model, url, key)
