"""Reads a customer's question. `wish.read_question` is the way in.

`spelling` mends it, and `sentence` takes it apart: first its limits (`budget`, `quantity`, `ranges`), then its
`chatter`, then what the customer already owns (`hosts`). What is left describes a part, and `matching` says what a
catalogue entry has to have to be that part.
"""
