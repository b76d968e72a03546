"""The log, on standard error. Requests are not in it, so neither are their addresses or bodies."""

import json
import logging
from datetime import UTC, datetime

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


class Readable(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        extras = (f"{name}={value}" for name, value in _extras(record).items())
        return " ".join((self.formatTime(record), record.levelname, record.message, *extras))


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = _extras(record) | {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


def start_log(*, as_json: bool) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if as_json else Readable())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    # The pool prints a traceback as it drops a dead link. Whatever that fails is logged by us.
    logging.getLogger("sqlalchemy.pool").setLevel(logging.CRITICAL)


def _extras(record: logging.LogRecord) -> dict[str, object]:
    return {name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS}
