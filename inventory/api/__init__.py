"""The REST API."""

from ninja import NinjaAPI

from inventory.api import listing, lookups, movements, upsert  # noqa: F401 - upsert adds its route to listing's
from inventory.api.bodies import StrictParser
from inventory.api.errors import answer_faults, error

__all__ = ["api", "error"]

api = NinjaAPI(
    title="Partsdesk API",
    version="1",
    description="Live stock, prices and alternatives. Lookups need no key. `api_key NAME` creates one for the rest.",
    urls_namespace="api",
    parser=StrictParser(),
)
answer_faults(api)
for routes in (lookups, movements, listing):
    api.add_router("", routes.router)
