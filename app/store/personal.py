"""How a table says that its rows are not to be kept for good."""

from app.store.tables import UtcTime


class HeardAt(UtcTime):
    """When a caller said what the row holds. The row goes `OFFHOOK_RETENTION_DAYS` later."""

    cache_ok = True
