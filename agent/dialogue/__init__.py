"""How the built-in reader follows a conversation. `understanding.understand` is the way in.

`clauses` cuts a message at its `cues`, whose words are tables in `words`. What is left of a clause goes through the
reader of hardware questions, and gives `mentions`. Each mention is held against the `state`: `references` finds the
topic or the part that it points to, and `editing` works it into what was asked before.
"""
