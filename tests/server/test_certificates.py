import ssl
import stat
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization as pem
from cryptography.x509.verification import PolicyBuilder, Store

from shamble.server.certificates import FILE_NAME, keep_certificate
from tests.support.commands import mistake, serving

NOW = datetime.now(UTC)
NAMES = ["localhost", "127.0.0.1", "192.168.1.20"]


@pytest.fixture
def file(tmp_path):
    keep_certificate(tmp_path / FILE_NAME, NAMES, NOW)
    return tmp_path / FILE_NAME


def chain(file):
    return x509.load_pem_x509_certificates(file.read_bytes())


def trusting(authority):
    context = ssl.create_default_context(cadata=authority.public_bytes(pem.Encoding.DER))
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    return httpx.Client(verify=context, timeout=60, trust_env=False)


def test_it_meets_the_webs_rules_and_apples(file):
    server, authority = chain(file)
    for name in (x509.DNSName("localhost"), x509.IPAddress(ip_address("192.168.1.20"))):
        verifier = PolicyBuilder().store(Store([authority])).build_server_verifier(name)
        assert verifier.verify(server, []) == [server, authority]
    purposes = server.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert list(purposes) == [x509.ExtendedKeyUsageOID.SERVER_AUTH]
    assert server.not_valid_after_utc - server.not_valid_before_utc <= timedelta(days=398)


def test_only_its_owner_reads_the_key_and_the_authoritys_is_not_kept(file):
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(file.parent.iterdir()) == [file]
    assert file.read_text().count("BEGIN PRIVATE KEY") == 1
    key = pem.load_pem_private_key(file.read_bytes(), None)
    assert key.public_key() == chain(file)[0].public_key()


@pytest.mark.parametrize(
    ("names", "days", "renewed"),
    [
        (NAMES, 300, False),
        (NAMES[:2], 0, False),
        ([*NAMES, "10.0.0.7"], 0, True),
        (NAMES, 360, True),
        (NAMES, -30, True),
    ],
)
def test_it_is_renewed_only_for_a_new_address_or_near_its_end(file, names, days, renewed):
    before = file.read_bytes()
    keep_certificate(file, names, NOW + timedelta(days=days))
    assert (file.read_bytes() != before) == renewed


def test_a_damaged_one_is_made_again(file):
    file.write_bytes(file.read_bytes()[:-100])
    keep_certificate(file, NAMES, NOW)
    ssl.create_default_context(ssl.Purpose.CLIENT_AUTH).load_cert_chain(file)


def test_a_device_that_installs_the_offered_certificate_trusts_the_server(tmp_path):
    with serving(tmp_path / "new", "--lan") as url:
        authority = chain(tmp_path / "new" / FILE_NAME)[-1]
        with trusting(authority) as http:
            offered = http.get(f"{url}/certificate.crt").content
    assert offered == authority.public_bytes(pem.Encoding.DER)


def test_the_hosts_own_certificate_is_served_and_none_is_made(tmp_path, file):
    certificates, begin, key = file.read_text().partition("-----BEGIN PRIVATE")
    (tmp_path / "cert.pem").write_text(certificates)
    (tmp_path / "key.pem").write_text(begin + key)
    own = "--cert", tmp_path / "cert.pem", "--key", tmp_path / "key.pem"
    with serving(tmp_path / "data", "--lan", *own) as url, trusting(chain(file)[-1]) as http:
        assert http.get(f"{url}/healthz").status_code == 200
        assert http.get(f"{url}/certificate.crt").status_code == 404
    assert not (tmp_path / "data" / FILE_NAME).exists()


def test_unusable_files_get_one_line_each(tmp_path, file):
    other, notes, locked = tmp_path / "other.pem", tmp_path / "notes", tmp_path / "locked.pem"
    keep_certificate(other, NAMES, NOW)
    notes.write_text("milk, eggs")
    key = pem.load_pem_private_key(file.read_bytes(), None)
    password = pem.BestAvailableEncryption(b"brains")
    locked.write_bytes(key.private_bytes(pem.Encoding.PEM, pem.PrivateFormat.PKCS8, password))

    def line(*flags):
        return mistake("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path, *flags)

    assert "gone.pem: No such file" in line("--cert", tmp_path / "gone.pem")
    assert "notes holds no certificate" in line("--cert", notes)
    assert "notes holds no private key" in line("--cert", file, "--key", notes)
    assert "other.pem is not the key of" in line("--cert", file, "--key", other)
    assert "has a password" in line("--cert", file, "--key", locked)
    assert "cannot keep a certificate" in line("--lan", "--data", notes)
