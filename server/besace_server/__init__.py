"""The server. The `besace` command and the HTTP API are public; these modules are not."""
