from django.contrib import admin
from django.urls import path

from chat.views import chat_page
from inventory.api import api
from shop.views import health

admin.site.site_header = admin.site.site_title = "Partsdesk"

urlpatterns = [
    path("", chat_page, name="chat"),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    path("healthz", health),
]
