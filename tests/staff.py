"""Using the admin's pages as staff do."""

from html.parser import HTMLParser

from django.contrib.auth.models import Group, User
from django.test import Client

from inventory import ledger
from inventory.models import Movement, Part


class FormValues(HTMLParser):
    """What a browser would send back from a page's inputs, with nothing touched."""

    def __init__(self, response):
        super().__init__()
        self.values, self.textarea = {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        if tag == "input" and "name" not in attributes:
            return
        if tag == "select":
            self.select = attributes["name"]
        elif tag == "button" and attributes.get("name") == "confirm":
            self.confirm = {"confirm": attributes["value"]}
        elif tag == "textarea":
            self.textarea = attributes["name"]
        elif tag == "option" and "selected" in attributes:
            self.values[self.select] = attributes["value"]
        elif tag == "input" and (attributes["type"] not in ("checkbox", "radio", "submit") or "checked" in attributes):
            self.values[attributes["name"]] = attributes.get("value", "on" if "checked" in attributes else "")

    def handle_data(self, text):
        if self.textarea:
            self.values[self.textarea], self.textarea = text.removeprefix("\n"), None


def part(sku):
    return Part.objects.get(sku=sku)


def sell(sku, units):
    ledger.record([ledger.Change(part(sku).pk, Movement.Reason.SALE, by=-units)], source=Movement.Source.ADMIN)


def signed_in(role):
    user, client = User.objects.create_user(role.lower(), is_staff=True), Client()
    user.groups.add(Group.objects.get(name=role))
    client.force_login(user)
    return client
