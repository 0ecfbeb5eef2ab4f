from shop.models import keys, work  # noqa: F401 - Django has to see every model
from shop.models.shop import Memo, Shop

__all__ = ["Memo", "Shop"]
