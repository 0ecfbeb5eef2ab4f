import django.db.models.deletion
from django.db import migrations, models

import chat.models.inbox


class Migration(migrations.Migration):
    dependencies = [
        ("chat", "0002_state_and_usage"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedturn",
            name="is_understood",
            field=models.BooleanField(default=True, verbose_name="understood"),
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(blank=True, max_length=100, verbose_name="name")),
                ("contact", models.CharField(max_length=254, verbose_name="email or phone")),
                ("text", models.TextField(max_length=2000, verbose_name="message")),
                ("sku", models.CharField(blank=True, max_length=64, verbose_name="SKU")),
                ("language", models.CharField(max_length=8, verbose_name="language")),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="when")),
                ("done_at", models.DateTimeField(db_index=True, null=True, verbose_name="done on")),
                (
                    "conversation",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="chat.conversation",
                    ),
                ),
            ],
            options={
                "verbose_name": "message",
                "verbose_name_plural": "inbox",
                "default_permissions": ["view", "change", "delete"],
            },
        ),
        migrations.CreateModel(
            name="StockRequest",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sku", models.CharField(max_length=64, verbose_name="SKU")),
                ("email", models.EmailField(max_length=254, null=True, verbose_name="email address")),
                ("language", models.CharField(max_length=8, verbose_name="language")),
                ("token", models.CharField(default=chat.models.inbox.new_token, max_length=40, unique=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("unconfirmed", "Not confirmed"),
                            ("waiting", "Waiting"),
                            ("told", "Told"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        db_index=True,
                        default="unconfirmed",
                        max_length=12,
                        verbose_name="state",
                    ),
                ),
                ("mailbox", models.CharField(max_length=64)),
                ("slot", models.PositiveSmallIntegerField(null=True)),
                ("created_at", models.DateTimeField(auto_now_add=True, db_index=True, verbose_name="when")),
                ("finished_at", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name": "back-in-stock request",
                "verbose_name_plural": "back-in-stock requests",
                "default_permissions": ["view", "delete"],
                "constraints": [
                    models.UniqueConstraint(fields=("email", "sku"), name="one_open_request_per_part"),
                    models.UniqueConstraint(fields=("mailbox", "slot"), name="one_request_per_slot"),
                ],
            },
        ),
    ]
