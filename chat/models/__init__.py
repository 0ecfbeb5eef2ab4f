from chat.models import inbox  # noqa: F401 - Django has to see every model
from chat.models.conversations import STOPS, TIERS, Conversation, StoredTurn

__all__ = ["STOPS", "TIERS", "Conversation", "StoredTurn"]
