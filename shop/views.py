from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse

from shop import threads
from shop.models import Memo


async def health(request: HttpRequest) -> JsonResponse:
    try:
        await threads.reading(Memo.objects.exists)
    except DatabaseError:
        return JsonResponse(
            {"error": {"code": "database_unavailable", "text": "The database does not answer."}}, status=503
        )
    return JsonResponse({"status": "ok"})
