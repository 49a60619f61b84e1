"""Make, list and revoke links, and tell whom one lets in."""

import secrets
from dataclasses import dataclass
from datetime import date

from gournet.actions.installation import Installation
from gournet.db import facts, links, orchards, settings
from gournet.domain.links import Link, LinkState, Role, secret_hash
from gournet.domain.orchards import Orchard
from gournet.runtime.errors import NotFound

_ADDRESS = "served at"


@dataclass(frozen=True)
class Listed:
    link: Link
    orchard: str
    made_on: date
    state: LinkState


@dataclass(frozen=True)
class Access:
    link: Link
    orchard: Orchard


def make_link(site: Installation, orchard: str, role: Role, note: str, author: str) -> str:
    """Return its path, which cannot be had again."""
    secret = secrets.token_hex(16)  # no mark that a chat app would take for the end of a sentence
    note = "".join(filter(str.isprintable, note)).strip()[:80]
    with site.database.write() as connection:
        orchard_id = orchards.find_orchard(connection, orchard).id
        links.add(connection, secret_hash(secret), orchard_id, role, note, author)
    return f"/{role}/{secret}/"


def list_links(site: Installation, orchard: str | None = None) -> list[Listed]:
    with site.database.read() as connection:
        chosen = orchard and orchards.find_orchard(connection, orchard, removed=True)
        policy, found = settings.policy(connection), links.all_links(connection)
        led_to = {i: orchards.successor(connection, i) for i in {x.orchard_id for x in found}}
    return [
        Listed(link, led.name, policy.day_at(link.created_at), link.state(led))
        for link in found
        if (led := led_to[link.orchard_id]) == chosen or not chosen
    ]


def revoke_link(site: Installation, link_id: int) -> None:
    with site.database.write() as connection:
        if not links.revoke(connection, link_id):
            raise NotFound(f"no link has the number {link_id}; `gournet orchard links` lists them")


def admit(site: Installation, role: Role, secret: str) -> Access:
    with site.database.read() as connection:
        link = links.find(connection, secret_hash(secret))
        orchard = link and orchards.successor(connection, link.orchard_id)
    if not link or not orchard or link.role != role or link.state(orchard) != LinkState.WORKING:
        raise NotFound("This link does not work any more. Ask for a new one.")
    return Access(link, orchard)


def served_at(site: Installation) -> str:
    """What links begin with."""
    with site.database.read() as connection:
        return (
            site.settings.public_url or facts.get(connection, _ADDRESS) or "http://localhost:8000"
        )


def record_address(site: Installation, address: str) -> None:
    if not site.home.is_backup:
        with site.database.write() as connection:
            facts.put(connection, _ADDRESS, address)
