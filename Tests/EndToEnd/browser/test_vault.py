"""The vault module by itself, as another web wallet would use it."""

import base64

import pytest
from stellar_sdk import Account, Asset, Keypair, TransactionBuilder, TransactionEnvelope

from clients import portal
from support.vectors import vectors

NETWORK, HOME = "Some network", "wallet.example"
SERVER, WORDS = Keypair.random(), portal.new_words()
USER = portal.keypair(WORDS).public_key


@pytest.fixture
def run(tab):
    """Evaluates an expression over `vault` and `given`. An exception comes back as its class and message."""
    script = """async (given) => {
        const vault = await import("/portal/pages/vault.js");
        try { return await (%s); } catch (error) { return `${error.constructor.name}: ${error.message}`; }
    }"""
    return lambda expression, **given: tab.page.evaluate(script % expression, given)


def address(run, words, **options):
    return run("(await vault.Wallet.fromWords(given.words, given)).address", words=words.split(), **options)


def sign(run, challenge, words=WORDS, key=SERVER.public_key, network=NETWORK, home=HOME):
    issuer = {"signingKey": key, "network": network, "homeDomain": home}
    expression = "(await vault.Wallet.fromWords(given.words)).signChallenge(given.challenge, given.issuer)"
    return run(expression, words=words.split(), challenge=challenge, issuer=issuer)


def challenge(sequence=0, user=USER, home=HOME, network=NETWORK, signer=SERVER, operations=("data",)):
    builder = TransactionBuilder(Account(SERVER.public_key, sequence - 1), network, 100, v1=False).set_timeout(900)
    for operation in operations:
        if operation == "data":
            builder.append_manage_data_op(f"{home} auth", b"n" * 64, source=user)
        else:
            builder.append_payment_op(SERVER.public_key, Asset.native(), "100", source=user)
    envelope = builder.build()
    envelope.sign(signer)
    return envelope.to_xdr()


def test_sep5_vectors(run):
    for case in vectors("portal/sep5.json"):
        for number, account in enumerate(case["accounts"]):
            assert address(run, case["mnemonic"], passphrase=case["passphrase"], account=number) == account["public"]


def test_the_vault_and_the_challenge_of_other_implementations(run):
    real = vectors("portal/vault.json")
    # Its password is not published, so the key that came of it stands in.
    expression = """(crypto.subtle.deriveBits = (derive => (how, ...rest) =>
        how.hash === "SHA-1" ? Uint8Array.from(given.key) : derive.call(crypto.subtle, how, ...rest)
    )(crypto.subtle.deriveBits), (await vault.openVault(given.stored, "?")).wallet.words.join(" "))"""
    key = list(base64.b64decode(real["kdf_key"]))
    assert run(expression, stored=real["auth_data"], key=key) == real["expected"]["mnemonic"]
    case = vectors("portal/sep10.json")["portal"]
    (words,) = (
        one["mnemonic"] for one in vectors("portal/sep5.json") if one["accounts"][0]["public"] == case["user_public"]
    )
    assert (
        sign(run, case["challenge"], words, case["server_public"], case["network"], case["home_domain"])
        == case["signed"]
    )


def test_new_words_are_bip39_and_give_the_key_that_stellar_sdk_derives(run):
    wallets = run("Promise.all(Array.from({ length: 20 }, vault.Wallet.generate))")
    assert len({wallet["address"] for wallet in wallets}) == 20
    for wallet in wallets:
        assert portal.keypair(" ".join(wallet["words"])).public_key == wallet["address"]
    assert run("(await import('/portal/pages/words.js')).WORDS") == portal.ENGLISH.wordlist


@pytest.mark.parametrize("iterations", [20_000, 65_000])
def test_a_vault_that_names_no_count_opens(run, monkeypatch, iterations):
    monkeypatch.setattr(portal.kdf, "__defaults__", (iterations,))
    fields = portal.build_vault(WORDS, "Old password 1")
    stored = {answer: fields[name] for name, answer in portal.ANSWER_NAMES.items()}
    expression = "(await vault.openVault(given.stored, given.password)).wallet.words.join(' ')"
    assert run(expression, stored=stored, password="Old password 1") == WORDS
    assert run(expression, stored=stored, password="old password 1").startswith("WrongPassword")


def test_a_forged_address_does_not_make_noise_a_wallet(run):
    fields = portal.build_vault(WORDS, "Old password 1")
    stored = {answer: fields[name] for name, answer in portal.ANSWER_NAMES.items()}
    stored["public_key_index0"] = run("(await vault.Wallet.fromWords(Array(24).fill(''))).address")
    assert run("vault.openVault(given.stored, 'Any other')", stored=stored).startswith("WrongPassword")


def test_only_a_harmless_challenge_is_signed(run):
    signed = TransactionEnvelope.from_xdr(sign(run, good := challenge()), NETWORK)
    for keypair, signature in zip([SERVER, portal.keypair(WORDS)], signed.signatures, strict=True):
        keypair.verify(signed.hash(), signature.signature)
    raw = base64.b64decode(good)
    for fault, unsafe in [
        ("sequence number", challenge(sequence=1)),
        ("operation", challenge(operations=["payment"])),
        ("number of operations", challenge(operations=["data", "payment"])),
        ("user", challenge(user=Keypair.random().public_key)),
        ("home domain", challenge(home="wallet.exampel")),
        ("signature", challenge(network="Another network")),
        ("signer", challenge(signer=Keypair.random())),
        ("length", portal.b64(raw + bytes(4))),
        ("length", portal.b64(raw[:-1])),
        ("source account", ""),
    ]:
        assert sign(run, unsafe) == f"UnsafeChallenge: The challenge has the wrong {fault}."
    assert sign(run, "?").startswith("UnsafeChallenge")
    assert sign(run, good, key=SERVER.public_key[:-1]).startswith("UnsafeChallenge")
