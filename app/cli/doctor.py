"""`offhook doctor`."""


def doctor() -> None:
    raise NotImplementedError
