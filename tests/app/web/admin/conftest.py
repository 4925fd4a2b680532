import pytest

from app.web.site import build_site


@pytest.fixture
def site_routes(monkeypatch):
    """Methods and rules, read from the server as it is built, so that none is left out."""
    routes = []

    def note_routes(*parts):
        site = build_site(*parts)
        for rule in site.url_map.iter_rules():
            routes.extend((method, rule.rule) for method in rule.methods - {"HEAD"})
        return site

    monkeypatch.setattr("app.routes.build_site", note_routes)
    return routes
