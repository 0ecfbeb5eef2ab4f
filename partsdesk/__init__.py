"""Wiring only: settings, URLs, ASGI routing and the command line."""
