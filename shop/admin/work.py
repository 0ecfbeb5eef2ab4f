from django.contrib import admin

from shop.models.work import Mail
from shop.read_only import ReadOnly


@admin.register(Mail)
class MailAdmin(ReadOnly, admin.ModelAdmin[Mail]):
    """The body is left out: its links act for the customer."""

    list_display = ["created_at", "to", "subject", "sent_at", "attempts", "due_at", "error"]
    fields = ["created_at", "to", "subject", "sent_at", "attempts", "due_at", "error"]
    ordering = ["-id"]
