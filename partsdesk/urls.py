from django.contrib import admin
from django.urls import path, re_path
from django.views.decorators.csrf import csrf_exempt

from chat.views import chat_page
from inventory.api import api, not_found
from shop.views import health

admin.site.site_header = admin.site.site_title = "Partsdesk"

urlpatterns = [
    path("", chat_page, name="chat"),
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    re_path(r"^api/", csrf_exempt(not_found)),
    path("healthz", health),
]
