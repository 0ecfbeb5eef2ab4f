"""Language models over HTTP. `providers.connect` gives one, and each wire format is a module."""
