"""`offhook link`."""


def link() -> None:
    raise NotImplementedError
