from chat.admin import conversations, inbox  # noqa: F401 - importing them registers their pages
