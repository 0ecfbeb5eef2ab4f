from django.urls import path

from chat.requests_views import message, notify, stock_request

urlpatterns = [
    path("notify", notify, name="notify"),
    path("notify/<slug:token>", stock_request, name="stock_request"),
    path("message", message, name="message"),
]
