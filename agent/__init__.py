"""The loop that turns a message into tool calls and a reply, and the models that drive it."""
