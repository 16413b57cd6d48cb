"""`offhook test`."""


def test() -> None:
    raise NotImplementedError
