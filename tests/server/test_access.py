"""Every route that the application has, tried with every kind of token."""

import re

from tests.server.table import Table, inside, refusal
from tests.sites import change

ANYONE, DEVICES, REFEREES, HOST = "anyone", "devices", "referees", "host"
WHO = {
    "/healthz": ANYONE,
    "/api/v1/tables": ANYONE,
    "/api/v1/openapi.json": ANYONE,
    "/api/v1/join": ANYONE,
    "/api/v1/leave": ANYONE,
    "/api/v1/erasures": ANYONE,
    "/api/v1/handover": ANYONE,
    "/api/v1/hosting": ANYONE,
    "/api/v1/games": ANYONE,
    "/api/v1/sync": DEVICES,
    "/api/v1/characters": DEVICES,
}


def routes(site):
    """A route that is not listed above has to be for the host or for referees alone."""
    with inside(site) as app:
        rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint != "page"]
    assert WHO.keys() <= {rule.rule for rule in rules}
    for rule in rules:
        # A variable part takes its first choice, if it lists some.
        path = re.sub(r"<(?:any\(['\"]?(\w+))?[^>]*>", lambda match: match[1] or "0", rule.rule)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield (
                method,
                path,
                WHO.get(rule.rule, HOST if path.startswith("/api/v1/host") else REFEREES),
            )


def test_every_route_lets_in_only_whom_it_should(table):
    site, other = table.site, Table(table.site)
    gone = [site.join(table.invitation), site.join(table.referee_code)]
    table.referee.send(*(change("revoke", None, device=phone.joined["device"]) for phone in gone))
    player = {REFEREES: (403, "forbidden")}
    nobody = [DEVICES, REFEREES]
    callers = [
        (None, dict.fromkeys(nobody, (401, "no_token"))),
        ("made-up", dict.fromkeys(nobody, (401, "unknown_token"))),
        (other.referee_code, dict.fromkeys(nobody, (401, "unknown_token"))),
        *((phone.token, dict.fromkeys(nobody, (403, "revoked"))) for phone in gone),
        (table.player.token, player),
        (site.join(table.invitation).token, player),
        (table.referee.token, {}),
        (other.referee.token, {}),
    ]
    for method, path, who in routes(site):
        for token, refused in callers:
            reply = site.request(method, path, None if method == "GET" else {}, token=token)
            if who == HOST:
                assert refusal(reply)[0] in (401, 429), (method, path)
            elif who in refused:
                assert refusal(reply) == refused[who], (method, path)
            else:
                assert reply.status in (200, 400, 415, 422), (method, path)


def test_no_route_shows_a_token_more_than_it_may_see(table):
    other = Table(table.site)
    neighbour, code = table.referee.add_character(name="Voisine")
    table.referee.send(change("note", table.hero, text="Traitre"))
    secrets = [neighbour, "Voisine", code, "Traitre", table.referee_code, table.invitation]
    of_the_game = [table.hero, table.code, table.player.joined["device"]]
    for phone, hidden in [
        (table.player, secrets),
        (table.site.join(table.invitation), secrets + of_the_game),
        (other.referee, secrets + of_the_game),
        (table.referee, [table.player.token, table.referee.token, other.hero, other.code]),
    ]:
        for method, path, _ in routes(table.site):
            body = None if method == "GET" else {}
            reply = table.site.request(method, path, body, token=phone.token)
            assert not [each for each in hidden if each.encode() in reply.body], path
