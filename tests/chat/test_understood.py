import pytest

from chat.models import StoredTurn
from shop import threads
from tests.chat.test_socket import Visitor
from tests.scripted_model import look_up, say

pytestmark = pytest.mark.usefixtures("open_shop")


async def marks(*messages):
    async with Visitor() as visitor:
        for at, text in enumerate(messages):
            await visitor.ask(text, str(at))
    return await threads.writing(lambda: list(StoredTurn.objects.values_list("is_understood", flat=True)))


async def test_only_a_turn_about_nothing_in_the_shop_is_marked_as_not_understood():
    expected = {
        "hello": True,
        "who won the football match yesterday?": False,
        "rtx 5090": True,
        "7800x3d": True,
        "forget it": True,
        "when are you open?": True,
        "tell me a joke": False,
        "thanks": True,
    }
    assert dict(zip(expected, await marks(*expected), strict=True)) == expected


@pytest.mark.parametrize(
    ("calls", "is_understood"),
    [([], False), ([look_up("please")], False), ([look_up("please", "7800x3d")], True)],
)
async def test_a_models_turn_is_understood_if_a_lookup_named_a_part(model, calls, is_understood):
    model(*calls, say("I see."))
    assert await marks("tell me a joke") == [is_understood]
