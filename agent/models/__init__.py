"""The models behind one interface, `agent.turn.Model`: the built-in reader, and language models over HTTP."""
