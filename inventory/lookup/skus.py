"""Parts that are already known by their SKUs."""

from collections.abc import Iterable

from inventory import index
from inventory.hardware.codes import code_term
from inventory.index import Hit, Search

_DECORATION = " <>[]\"'`*"  # as language models put around an id


def parts_by_sku(skus: Iterable[str]) -> dict[str, Hit]:
    """Each of these that a part has, in the same order, with that part. Archived parts are left out."""
    if not (skus := list(skus)):
        return {}
    hits = {hit.sku: hit for hit in index.backend().find(Search([tuple(map(code_term, skus))]), 1000)}
    return {sku: hit for sku in skus if (hit := hits.get(sku) or hits.get(sku.strip(_DECORATION)))}
