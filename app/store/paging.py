"""Paging by the last row's key, so that a late page costs no more than the first."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

Query = sa.Select[*tuple[Any, ...]]


def newest_first(
    query: Query,
    key: Sequence[sa.Column[Any]],
    before: tuple[Any, ...] | sa.ScalarSelect[Any] | None,
) -> Query:
    """`key` starts with a time and is unique. `before` is its value in the last row seen."""
    if before is not None:
        query = query.where(sa.tuple_(*key) < before)
    return query.order_by(*(column.desc() for column in key))
