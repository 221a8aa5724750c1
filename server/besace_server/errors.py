"""What the server refuses, and what can go wrong around it."""


class RefusalError(Exception):
    """A request that gets an error reply. `code` is for programs, `message` for people."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message


class HostingError(Exception):
    """Something for the person who runs the server to mend, said in one line."""


class GameExistsError(HostingError):
    """A restore that would overwrite a game."""
