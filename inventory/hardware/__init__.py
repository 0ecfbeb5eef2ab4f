"""What Partsdesk knows about PC hardware, in plain Python.

Text is cut into tokens (`lexer`), and tokens are read as one product (`description`). A catalogue title (`title`)
and a customer's question (`question`) both go that way, so they end in the same terms. `replacement` and `fit`
then reason on the specs that were read.
"""
