"""An integrator's program, calling the real application."""

import asyncio

import httpx

from partsdesk.asgi import application
from shop.models.keys import ApiKey


class Program:
    def __init__(self, secret=None):
        self.headers = {"Authorization": f"Bearer {secret}"} if secret else {}

    @classmethod
    def with_key(cls, name="till", scope="write", **fields):
        return cls(ApiKey(name=name, scope=scope, **fields).issue())

    def get(self, route, **parameters):
        return self.send("GET", route, params={name: value for name, value in parameters.items() if value is not None})

    def post(self, route, once=None, **body):
        return self.send("POST", route, {"Idempotency-Key": once} if once else {}, json=body)

    def move(self, *lines, **options):
        """Each line is a SKU and a change, or a whole movement."""
        movements = [
            {"sku": line[0], "change": line[1], "reason": "sale"} if isinstance(line, tuple) else line for line in lines
        ]
        return self.post("stock/movements", movements=movements, **options)

    def send(self, method, route, headers=None, **options):
        async def request():
            async with httpx.AsyncClient(transport=httpx.ASGITransport(application), headers=self.headers) as client:
                return await client.request(method, f"http://localhost/api/v1/{route}", headers=headers, **options)

        return asyncio.run(request())


def refusal(response):
    return response.status_code, response.json()["error"]["code"]
