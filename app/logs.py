"""Logs: to standard error, readable at a terminal and JSON anywhere else.

An exception's message, or a value in a library's, may quote a caller or a secret. Such text goes
in `detail`, which a server drops, and what stays says what kind of thing happened and where.
"""

import logging
import re
import sys
import sysconfig
import traceback

import structlog
from structlog.typing import EventDict, Processor

_LIBRARIES = (sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
_NUMBER = re.compile(r"(?:\+|%2B)\d[\d ().-]{4,}(\d\d)|\b\d{7,13}(\d\d)\b")
_IN_URL = re.compile(r"(?<=://)[^\s/]+(?=@)|(?<=\S\?)[^\s\"]+")
_WARNING = re.compile(r"(.+?:\d+): (\w+)")
_BEFORE_VALUES = re.compile(r"[^\n:=(\[{<'\"]*")


def configure_logs(level: int = logging.INFO, *, details: bool = False) -> None:
    """`details` keeps the messages of exceptions, for a chat or a demo with no real callers."""
    # Plain tracebacks: the richer kind prints local variables, which hold what callers said.
    readable = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    as_json: list[Processor] = [
        structlog.processors.format_exc_info,
        structlog.processors.JSONRenderer(default=lambda value: type(value).__name__),
    ]
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            *([] if details else [_keep_private]),
            structlog.processors.TimeStamper(fmt="iso"),
            *([readable] if sys.stderr.isatty() else as_json),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
    )
    # Below a warning, HTTP clients log each URL, and database drivers each value.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[_Forward()], force=True)
    logging.captureWarnings(True)
    server = logging.getLogger("uvicorn")
    server.handlers, server.propagate = [], True
    server.setLevel(level)
    # Whoever has a clip's path can play it.
    logging.getLogger("uvicorn.access").disabled = True


def origin(error: BaseException) -> str:
    """The last places in our code, or an agent's, that an exception came through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if "site-packages" not in frame.filename] or frames
    return " > ".join(f"{frame.filename}:{frame.lineno}" for frame in own[-3:])


class _Forward(logging.Handler):
    """Puts what is logged through the standard library in the same form as the rest."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            whole = record.getMessage().strip()
        except (TypeError, ValueError):
            whole = str(record.msg)
        fields: dict[str, object] = {"logger": record.name, "exc_info": record.exc_info}
        event = whole
        if whole.startswith("Traceback"):
            # How uvicorn tells of a failure to start.
            places = re.findall(r'File "(.+)", line (\d+)', whole)[-3:]
            kinds = re.findall(r'File ".+\n(?:  .*\n)*([\w.]+)', whole)
            event = "failed"
            fields |= {"error": "".join(kinds[-1:]), "at": " > ".join(map(":".join, places))}
        elif record.name == "py.warnings" and (parts := _WARNING.match(whole)):
            fields["source"], event = parts.groups()
        elif record.levelno > logging.INFO and _is_a_library(record.pathname):
            event = "".join(_BEFORE_VALUES.findall(str(record.msg))[:1]).strip()
            fields["source"] = f"{record.pathname}:{record.lineno}"
        if event != whole:
            fields["detail"] = whole
        level = min(max(record.levelno // 10 * 10, logging.DEBUG), logging.CRITICAL)
        structlog.get_logger().log(level, event, **{k: v for k, v in fields.items() if v})


def _is_a_library(path: str) -> bool:
    return path.startswith(_LIBRARIES) or "site-packages" in path


def _keep_private(logger: object, method: str, event: EventDict) -> EventDict:
    event.pop("detail", None)
    raised = event.pop("exc_info", None)
    error = sys.exception() if raised is True else raised[1] if type(raised) is tuple else raised
    if isinstance(error, BaseException):
        event.update(error=type(error).__name__, at=origin(error))
    return {key: _masked(value) for key, value in event.items()}


def _masked(value: object) -> object:
    """The last guard, for an author's own lines: no whole number, URL's password or query."""
    match value:
        case str():
            return _NUMBER.sub(r"***\1\2", _IN_URL.sub("***", value))
        case dict():
            return {key: _masked(item) for key, item in value.items()}
        case list() | tuple():
            return [_masked(item) for item in value]
        case BaseException():
            return type(value).__name__
    return value
