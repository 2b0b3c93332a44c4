"""The row has a portal and a database to itself."""

from clients.http import KeptHttp
from clients.portal import User, ok
from rows.row import Row
from rows.tools import select_baseline, wrk

USERS = 200


def logged_in(http):
    """Confirming 2FA makes a session full, so no mail need be delivered."""
    user = User(http, outbox=None)
    ok(user.register())
    ok(user.confirm_tfa())
    return {"Authorization": f"Bearer {user.token}"}


def dashboard(stack):
    """Each request checks its JWT, and reads its session, its user and the count of unread messages."""
    with stack.replica("auth-portal", DATABASE_URL=stack.new_database()) as portal:
        path, http = "/portal/user/dashboard/get_user_registration_status", KeptHttp(portal.http)
        requests = [("GET", path, logged_in(http), None) for _ in range(USERS)]
        yield lambda: wrk(http, requests).rate, select_baseline(stack, USERS)


ROWS = [Row("portal-dashboard", dashboard, "a second", at_least=0.3)]
