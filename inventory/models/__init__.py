from inventory.models import demand, feeds, uploads  # noqa: F401 - Django has to see every model
from inventory.models.movements import Movement
from inventory.models.parts import MAX_QUANTITY, Alias, Part, Substitute, Word

__all__ = ["MAX_QUANTITY", "Alias", "Movement", "Part", "Substitute", "Word"]
