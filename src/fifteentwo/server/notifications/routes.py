"""The page on which a device turns notifications on or off."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from fifteentwo.engine.errors import CribbageError
from fifteentwo.server.notifications import push_services
from fifteentwo.server.notifications.notifier import Notifier
from fifteentwo.storage.subscriptions import Subscription, subscribe, subscription_of, unsubscribe
from fifteentwo.web.forms import read_form
from fifteentwo.web.people import device_of, people_here
from fifteentwo.web.responses import render
from fifteentwo.web.services import reads_store, services


async def page(request: Request) -> Response:
    key = await _notifier(request).public_key()
    subscription = await _subscription(request)
    return render(
        request,
        "server/notifications.html",
        key=key,
        endpoint=subscription.endpoint if subscription else "",
        known=bool(await reads_store(people_here)(request)),
    )


async def turn_on(request: Request) -> Response:
    fields = await read_form(request)
    subscription = Subscription(*(fields.get(name, "") for name in Subscription._fields))
    if not await reads_store(people_here)(request):
        raise HTTPException(403, "Join a table on this device first.")
    if not push_services.is_known(subscription.endpoint):
        raise CribbageError(
            "this browser sends notifications through a service that Fifteen Two does not know."
            " Try Chrome, Safari, Firefox or Edge"
        )
    await _notifier(request).check_keys(subscription)
    await services(request).runtime.commit(subscribe(device_of(request).id, subscription))
    return Response(status_code=204)


async def turn_off(request: Request) -> Response:
    if subscription := await _subscription(request):
        await services(request).runtime.commit(unsubscribe(subscription))
    return Response(status_code=204)


async def service_worker(_: Request) -> Response:
    """It is served from beside the page, since a service worker covers only its own folder."""
    return FileResponse(Path(__file__).with_name("static") / "service-worker.js")


@reads_store
def _subscription(request: Request) -> Subscription | None:
    return subscription_of(services(request).store, device_of(request).id)


def _notifier(request: Request) -> Notifier:
    notifier: Notifier = request.app.state.notifier
    return notifier


routes = [
    Route("/notifications", page),
    Route("/notifications/on", turn_on, methods=["POST"]),
    Route("/notifications/off", turn_off, methods=["POST"]),
    Route("/notifications.js", service_worker),
]
