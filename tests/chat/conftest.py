from tests.chat.widget import browser, page  # noqa: F401 - fixtures
