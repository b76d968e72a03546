"""HTTPS, with the host's certificate or with one that the server makes and keeps."""

import os
import socket
import ssl
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NoReturn
from urllib.parse import urlsplit

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
)
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from shamble.server.addresses import guest_hosts
from shamble.server.settings import CannotStart, Settings

FILE_NAME = "certificate.pem"
"""The key is in it too, so that the two are always replaced together."""

_LIFETIME = timedelta(days=397)  # Apple's devices turn down long-lived certificates.
_RENEWAL = timedelta(days=60)
_SLOW_CLOCKS = timedelta(days=1)
_SIGNS_CERTIFICATES = x509.KeyUsage(
    key_cert_sign=True,
    crl_sign=False,
    digital_signature=False,
    content_commitment=False,
    key_encipherment=False,
    data_encipherment=False,
    key_agreement=False,
    encipher_only=False,
    decipher_only=False,
)


def tls_context(settings: Settings) -> ssl.SSLContext | None:
    """None for plain HTTP."""
    if settings.cert:
        return _load(settings.cert, settings.key or settings.cert)
    if not settings.lan:
        return None
    file = settings.data / FILE_NAME
    try:
        keep_certificate(file, _names(settings), datetime.now(UTC))
    except OSError as error:
        raise CannotStart(f"cannot keep a certificate in {file}: {error.strerror}") from None
    return _load(file, file)


def keep_certificate(file: Path, names: Iterable[str], now: datetime) -> None:
    """Renews only when it must, because every guest then has to accept the new one."""
    wanted = [_general_name(name) for name in names]
    with suppress(FileNotFoundError, ValueError, x509.ExtensionNotFound):
        if _still_serves(file.read_bytes(), wanted, now):
            return
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=file.parent, delete=False) as draft:  # Only its owner may read it.
        draft.write(_new_chain(wanted, now))
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(file)


def authority(data: Path) -> bytes:
    """What a device installs to trust the server. It holds no secret."""
    chain = x509.load_pem_x509_certificates((data / FILE_NAME).read_bytes())
    return chain[-1].public_bytes(Encoding.DER)


def _names(settings: Settings) -> list[str]:
    names = ["localhost", "127.0.0.1", "::1", *guest_hosts(settings)]
    computer = socket.gethostname().partition(".")[0].lower()
    if computer.isascii() and computer.replace("-", "").isalnum():
        names += [computer, f"{computer}.local"]
    if public := urlsplit(settings.public_url or "").hostname:
        names.append(public)
    return list(dict.fromkeys(names))


def _general_name(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(name))
    except ValueError:
        return x509.DNSName(name)


def _still_serves(pem: bytes, wanted: list[x509.GeneralName], now: datetime) -> bool:
    certificate = x509.load_pem_x509_certificate(pem)
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    return (
        load_pem_private_key(pem, None).public_key() == certificate.public_key()
        and certificate.not_valid_before_utc <= now < certificate.not_valid_after_utc - _RENEWAL
        and all(name in names for name in wanted)
    )


def _new_chain(names: list[x509.GeneralName], now: datetime) -> bytes:
    """The server's certificate, its authority's, and the server's key.

    An iPhone can be told to trust only an authority. This one's key is thrown away here, so a
    device that trusts it trusts this one certificate and no other.
    """
    key, authority_key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    authority_name = _called(f"Shamble {now:%Y-%m-%d %H:%M:%S}")
    authority_id = x509.SubjectKeyIdentifier.from_public_key(authority_key.public_key())
    blank = x509.CertificateBuilder(
        issuer_name=authority_name,
        not_valid_before=now.replace(tzinfo=None) - _SLOW_CLOCKS,
        not_valid_after=now.replace(tzinfo=None) - _SLOW_CLOCKS + _LIFETIME,
    )
    root = (
        blank.subject_name(authority_name)
        .public_key(authority_key.public_key())
        .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
        .add_extension(_SIGNS_CERTIFICATES, critical=True)
        .add_extension(authority_id, critical=False)
    )
    signer = x509.AuthorityKeyIdentifier.from_issuer_subject_key_identifier(authority_id)
    server = (
        blank.subject_name(_called("Shamble server"))
        .public_key(key.public_key())
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(signer, critical=False)
    )
    chain = (
        draft.serial_number(x509.random_serial_number()).sign(authority_key, SHA256())
        for draft in (server, root)
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return b"".join(certificate.public_bytes(Encoding.PEM) for certificate in chain) + private


def _called(name: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])


def _load(cert: Path, key: Path) -> ssl.SSLContext:
    def ask_no_password() -> NoReturn:
        raise CannotStart(f"the key in {key} has a password; give one without")

    try:
        for file, content in ((cert, "certificate"), (key, "private key")):
            if f"{content.upper()}-----".encode() not in file.read_bytes():
                raise CannotStart(f"{file} holds no {content} in PEM format")
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        context.load_cert_chain(cert, key, ask_no_password)
    except ssl.SSLError:
        raise CannotStart(f"{key} is not the key of {cert}, or one of them is damaged") from None
    except OSError as error:
        raise CannotStart(f"cannot read {error.filename}: {error.strerror}") from None
    return context
