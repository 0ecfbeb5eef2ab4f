from chat.models import Conversation


def forget(key: str) -> None:
    """Deletes a conversation with all its turns."""
    Conversation.objects.filter(key=key).delete()
