from tests.server.conftest import open_site, site  # noqa: F401
