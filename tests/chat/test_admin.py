from chat import store
from chat.models import Conversation, StoredTurn


def test_staff_can_read_a_conversation_and_its_markup_stays_text(admin_client):
    store.save("key", StoredTurn(ask_id="1", question="<b>7800x3d?</b>", reply="We have it.", frames=[]))
    for page in ("", f"{Conversation.objects.get().pk}/change/"):
        assert "&lt;b&gt;7800x3d?" in admin_client.get(f"/admin/chat/conversation/{page}").text
