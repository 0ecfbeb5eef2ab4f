from chat import store
from chat.models import Conversation, StoredTurn


def test_staff_can_read_a_conversation_and_its_markup_stays_text(admin_client):
    store.save("key", StoredTurn(ask_id="1", question="<b>7800x3d?</b>", reply="We have it.", frames=[]))
    for page in ("", f"{Conversation.objects.get().pk}/change/"):
        assert "&lt;b&gt;7800x3d?" in admin_client.get(f"/admin/chat/conversation/{page}").text


def test_a_conversation_shows_each_turns_trace(admin_client):
    call = {"name": "check_stock", "arguments": {"component": "<i>5600"}, "digest": '{"status":"in_stock"}'}
    frames = [{"type": "trace", "calls": [call], "request": {"model": "tiny"}}]
    store.save("key", StoredTurn(ask_id="1", frames=frames, tier="fallback", stop="time_limit", input_tokens=70))
    page = admin_client.get(f"/admin/chat/conversation/{Conversation.objects.get().pk}/change/").text
    assert all(
        text in page for text in ("check_stock(", "&lt;i&gt;5600", "in_stock", "tiny", "Too slow", "70 tokens in")
    )


def test_the_usage_page_adds_up_each_tier_and_leads_to_the_conversations_that_stopped(admin_client):
    for key, tier, stop, cost in [("a", "model", "answered", "0.25"), ("b", "model", "answered", None)]:
        store.save(key, StoredTurn(ask_id="1", frames=[], tier=tier, stop=stop, input_tokens=600, cost=cost))
    store.save("c", StoredTurn(ask_id="1", question="slow one", frames=[], tier="fallback", stop="time_limit"))
    page = admin_client.get("/admin/chat/conversation/usage/")
    figures = [(row["tier"], row["turns"], row["tokens"], float(row["dollars"])) for row in page.context["tiers"]]
    assert figures == [("model", 2, 1200, 0.25), ("fallback", 1, 0, 0)]
    assert [bar.height for bar in page.context["charts"][0]["bars"]] == [667, 333]
    assert "?stop=time_limit" in page.text
    stopped = admin_client.get("/admin/chat/conversation/?stop=time_limit").context["cl"].result_list
    assert [conversation.key for conversation in stopped] == ["c"]


def test_usage_needs_the_permission_to_view_conversations(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("clerk", is_staff=True))
    assert client.get("/admin/chat/conversation/usage/").status_code == 403
