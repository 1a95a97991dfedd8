"""API tokens. Only their hashes are kept; 256 random bits need no salt or slow hash."""

import hashlib
import secrets

from sqlalchemy import select
from sqlalchemy.orm import Session

from onnx_bisect.core.errors import BadInput
from service.columns import utc_now
from service.context import Service
from service.db.database import insert_new
from service.db.errors import Conflict, NotFound
from service.db.tables import Scope, Token


def create(service: Service, name: str, scope: Scope) -> str:
    """Make a token and return it; it cannot be shown again."""
    if not name.strip() or not name.isprintable() or len(name) > 100:
        raise BadInput("A token's name is 1 to 100 printable characters.")
    secret = f"obt_{secrets.token_urlsafe(32)}"
    with service.write() as session:
        if not insert_new(session, Token, name=name, scope=scope, sha256=_hash(secret)):
            raise Conflict(f"A token named {name!r} exists. Choose another name.")
    return secret


def revoke(service: Service, name: str) -> None:
    with service.write() as session:
        if not (token := session.scalar(select(Token).where(Token.name == name))):
            raise NotFound(f"There is no token named {name!r}.")
        token.revoked_at = token.revoked_at or utc_now()


def verify(session: Session, secret: str) -> Token | None:
    return session.scalar(select(Token).filter_by(sha256=_hash(secret), revoked_at=None))


def every(session: Session) -> list[Token]:
    return list(session.scalars(select(Token).order_by(Token.id)))


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
