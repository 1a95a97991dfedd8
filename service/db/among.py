"""`column IN (...)` with one parameter for all values.

So a statement has one text, however many they are: it is compiled and prepared once, and never
meets the limit on parameters.
"""

from typing import Any

from sqlalchemy import ARRAY, JSON, ColumnExpressionArgument, Text, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

TEXTS = ARRAY(Text).with_variant(JSON(), "sqlite")


class Among(FunctionElement[bool]):
    """Whether a column of text has one of the values in the list that `parameter` names."""

    # It has no Boolean type, for which SQLite would get `= 1` and then use no index.
    inherit_cache = True

    def __init__(self, column: ColumnExpressionArgument[str], parameter: str) -> None:
        super().__init__(column, bindparam(parameter, type_=TEXTS))


@compiles(Among, "sqlite")
def _on_sqlite(element: Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(each, **options) for each in element.clauses)
    return f"({column} IN (SELECT value FROM json_each({values})))"


@compiles(Among, "postgresql")
def _on_postgresql(element: Among, compiler: SQLCompiler, **options: Any) -> str:
    column, values = (compiler.process(each, **options) for each in element.clauses)
    return f"({column} = ANY({values}))"
