"""`offhook new`."""


def new() -> None:
    raise NotImplementedError
