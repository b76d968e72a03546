"""The few statements that every input runs, handed straight to the driver.

SQLAlchemy writes them, once for each dialect. Its own way to run one costs several times what
SQLite takes to do it.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Connection, Dialect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler


class _Compiled(NamedTuple):
    sql: str
    order: list[str] | None
    """Of the values, for a driver that takes them by position."""
    converters: Mapping[str, Callable[[Any], Any]]


def run(connection: Connection, statement: ClauseElement, values: Mapping[str, Any]) -> int:
    """Like `connection.execute(...).rowcount`, for a statement that is built once."""
    dialect = connection.dialect
    sql, order, converters = _compile(statement, dialect, tuple(values))
    named = {**values, **{name: convert(values[name]) for name, convert in converters.items()}}
    if not connection.in_transaction():
        connection.begin()
    link = connection.connection
    try:
        cursor = link.cursor()
        cursor.execute(sql, [named[name] for name in order] if order else named)
    except dialect.loaded_dbapi.Error as error:
        if lost := dialect.is_disconnect(error, link, None):
            connection.invalidate(error)
            connection.engine.dispose()  # The pool's other links are as dead as this one.
        kind = dialect.loaded_dbapi.Error
        raise DBAPIError.instance(sql, None, error, kind, True, lost, dialect) from error
    return cursor.rowcount


@lru_cache(maxsize=32)
def _compile(statement: ClauseElement, dialect: Dialect, names: tuple[str, ...]) -> _Compiled:
    compiled = statement.compile(dialect=dialect, column_keys=list(names))
    assert isinstance(compiled, SQLCompiler)
    types = {name: compiled.binds[name].type.dialect_impl(dialect) for name in names}
    converters = {name: c for name in names if (c := types[name].bind_processor(dialect))}
    return _Compiled(compiled.string, compiled.positiontup, converters)
