"""Tables that people save."""


def read_rows() -> None:
    pass
