// A wallet's keys: its 24 words, the vault that keeps them under a password, and the signing of a login challenge.
// It needs WebCrypto and the word list, and touches no DOM, network or storage.

import { WORDS } from "./words.js";

/**
 * The vault as the server returns it. All but the address and the count are base64.
 * @typedef {object} StoredVault
 * @property {string} kdf_password_salt
 * @property {number} [kdf_iterations]
 * @property {string} encrypted_mnemonic_master_key
 * @property {string} mnemonic_master_key_encryption_iv
 * @property {string} encrypted_mnemonic
 * @property {string} mnemonic_encryption_iv
 * @property {string} encrypted_wordlist_master_key
 * @property {string} wordlist_master_key_encryption_iv
 * @property {string} encrypted_wordlist
 * @property {string} wordlist_encryption_iv
 * @property {string} public_key_index0
 */

/**
 * Who may issue a challenge: `SIGNING_KEY` and `NETWORK_PASSPHRASE` of stellar.toml, and the portal's host and port.
 * @typedef {{ signingKey: string, network: string, homeDomain: string }} Issuer
 */

/** @typedef {{ mnemonic: Uint8Array, wordlist: Uint8Array }} MasterKeys */
/** @typedef {{ data: string, iv: string }} Sealed */

export const WORD_COUNT = 24;
const ITERATIONS = 600_000;
/** For a vault that names no count: the specification's, and the one that the first apps used. */
const LEGACY_ITERATIONS = [20_000, 65_000];
const BLOCK = 16;

export class WrongPassword extends Error {}
export class UnsafeChallenge extends Error {}

export async function isSupported() {
  return signingKey(new Uint8Array(32)).then(() => true, () => false);
}

/** The first SEP-5 account of some words. */
export class Wallet {
  #key;
  #publicKey;

  /**
   * @private
   * @param {readonly string[]} words
   * @param {{ key: CryptoKey, publicKey: Uint8Array }} pair
   */
  constructor(words, { key, publicKey }) {
    this.words = words;
    this.address = addressOf(publicKey);
    this.#key = key;
    this.#publicKey = publicKey;
  }

  static async generate() {
    const entropy = random(32);
    const checked = join(entropy, (await sha256(entropy)).subarray(0, 1));
    return Wallet.fromWords(regroup(checked, 8, 11).map((index) => WORDS[index]));
  }

  /**
   * @param {readonly string[]} words
   * @param {{ passphrase?: string, account?: number }} [options] The portal uses neither.
   */
  static async fromWords(words, options = {}) {
    const { passphrase = "", account = 0 } = options;
    const salt = utf8(`mnemonic${passphrase}`.normalize("NFKD"));
    const seed = await pbkdf2("SHA-512", words.join(" ").normalize("NFKD"), salt, 2048, 64);
    let node = await hmacSHA512(utf8("ed25519 seed"), seed);
    for (const index of [44, 148, account]) {
      node = await hmacSHA512(node.subarray(32), join([0], node.subarray(0, 32), uint32(2 ** 31 + index)));
    }
    return new Wallet(words, await signingKey(node.subarray(0, 32)));
  }

  /**
   * A new vault, under the names of `register_user`.
   * @param {string} password
   */
  async seal(password) {
    if (!isMnemonic(this.words)) throw new RangeError("A vault holds 24 words of the English BIP-39 list.");
    const list = shuffled(WORDS);
    const positions = this.words.map((word) => list.indexOf(word));
    const text = list.join(",");
    const masterKeys = { mnemonic: random(32), wordlist: random(32) };
    const mnemonic = await encrypt(masterKeys.mnemonic, join(regroup(positions, 16, 8)));
    const wordlist = await encrypt(masterKeys.wordlist, utf8(text.padEnd(roundUp(text.length, BLOCK))));
    return {
      ...(await wrap(masterKeys, password)),
      mnemonic: mnemonic.data,
      mnemonic_iv: mnemonic.iv,
      wordlist: wordlist.data,
      wordlist_iv: wordlist.iv,
      public_key_0: this.address,
    };
  }

  /**
   * Adds this key's signature to a SEP-10 challenge. The key holds money, so every byte but the fee, the times and
   * the nonce must be as expected: the issuer's own transaction, whose sequence number 0 no network accepts, with one
   * manage-data operation. The times are left to the issuer, since a user's clock may be wrong.
   * @param {string} challenge A v0 envelope in base64
   * @param {Issuer} issuer
   * @throws {UnsafeChallenge}
   */
  async signChallenge(challenge, issuer) {
    const reader = new ChallengeReader(challenge);
    const issuerKey = publicKeyOf(issuer.signingKey);
    const name = utf8(`${issuer.homeDomain} auth`);
    reader.expect("source account", uint32(0), issuerKey);
    reader.take(4);
    reader.expect("sequence number", new Uint8Array(8));
    reader.expect("time bounds", uint32(1));
    reader.take(16);
    reader.expect("memo", uint32(0));
    reader.expect("number of operations", uint32(1));
    reader.expect("user", uint32(1), uint32(0), this.#publicKey);
    reader.expect("operation", uint32(10));
    reader.expect("home domain", uint32(name.length), name, new Uint8Array(roundUp(name.length, 4) - name.length));
    reader.expect("nonce", uint32(1), uint32(64));
    reader.take(64);
    reader.expect("extension", uint32(0));
    const transaction = reader.taken;
    reader.expect("signer", uint32(1), issuerKey.subarray(28), uint32(64));
    const theirs = reader.take(64);
    if (!reader.isAtEnd) throw new UnsafeChallenge("The challenge has the wrong length.");

    const hash = await sha256(join(await sha256(utf8(issuer.network)), uint32(2), transaction));
    const verifier = await crypto.subtle.importKey("raw", issuerKey, "Ed25519", false, ["verify"]);
    if (!(await crypto.subtle.verify("Ed25519", verifier, theirs, hash))) {
      throw new UnsafeChallenge("The challenge has the wrong signature.");
    }
    const ours = new Uint8Array(await crypto.subtle.sign("Ed25519", this.#key, hash));
    return toBase64(join(transaction, uint32(2), decorated(issuerKey, theirs), decorated(this.#publicKey, ours)));
  }
}

/**
 * `rewrap` gives the fields of `change_password`: the same master keys, under another password.
 * @param {StoredVault} vault
 * @param {string} password
 * @throws {WrongPassword}
 */
export async function openVault(vault, password) {
  for (const iterations of vault.kdf_iterations ? [vault.kdf_iterations] : LEGACY_ITERATIONS) {
    const key = await pbkdf2("SHA-1", password, fromBase64(vault.kdf_password_salt), iterations, 32);
    const masterKeys = {
      mnemonic: await decrypt(key, vault.encrypted_mnemonic_master_key, vault.mnemonic_master_key_encryption_iv),
      wordlist: await decrypt(key, vault.encrypted_wordlist_master_key, vault.wordlist_master_key_encryption_iv),
    };
    const positions = await decrypt(masterKeys.mnemonic, vault.encrypted_mnemonic, vault.mnemonic_encryption_iv);
    const text = await decrypt(masterKeys.wordlist, vault.encrypted_wordlist, vault.wordlist_encryption_iv);
    const list = new TextDecoder().decode(text).trim().split(",");
    const words = regroup(positions, 8, 16).map((position) => list[position]);
    // The vault has no MAC. A wrong password gives noise, whose address could be foreseen and stored beside it.
    if (!isMnemonic(words)) continue;
    const wallet = await Wallet.fromWords(words);
    if (wallet.address === vault.public_key_index0) {
      return { wallet, rewrap: (/** @type {string} */ another) => wrap(masterKeys, another) };
    }
  }
  throw new WrongPassword("The password does not open the vault.");
}

/**
 * The words in a text as people type it: in any case, numbered or not, and whole or cut to four letters or more.
 * @param {string} text
 * @returns {{ typed: string, word: string | undefined }[]}
 */
export function readWords(text) {
  return (text.normalize("NFKC").toLowerCase().match(/\p{L}+/gu) ?? []).map((typed) => ({
    typed,
    word: WORDS.find((word) => (typed.length < 4 ? word === typed : word.startsWith(typed))),
  }));
}

/**
 * A copy, in an order that nobody can predict.
 * @template Item
 * @param {readonly Item[]} items
 */
export function shuffled(items) {
  const ranks = crypto.getRandomValues(new BigUint64Array(items.length));
  return [...items.keys()].sort((left, right) => Number(ranks[left] - ranks[right])).map((index) => items[index]);
}

/** @param {readonly string[]} words */
function isMnemonic(words) {
  return words.length === WORD_COUNT && words.every((word) => WORDS.includes(word));
}

/**
 * @param {MasterKeys} masterKeys
 * @param {string} password
 */
async function wrap(masterKeys, password) {
  const salt = random(32);
  const key = await pbkdf2("SHA-1", password, salt, ITERATIONS, 32);
  const [mnemonic, wordlist] = [await encrypt(key, masterKeys.mnemonic), await encrypt(key, masterKeys.wordlist)];
  return {
    kdf_salt: toBase64(salt),
    kdf_iterations: ITERATIONS,
    mnemonic_master_key: mnemonic.data,
    mnemonic_master_iv: mnemonic.iv,
    wordlist_master_key: wordlist.data,
    wordlist_master_iv: wordlist.iv,
  };
}

class ChallengeReader {
  #bytes;
  #offset = 0;

  /** @param {string} base64 */
  constructor(base64) {
    try {
      this.#bytes = fromBase64(base64);
    } catch {
      throw new UnsafeChallenge("The challenge is not base64.");
    }
  }

  get taken() {
    return this.#bytes.subarray(0, this.#offset);
  }

  get isAtEnd() {
    return this.#offset === this.#bytes.length;
  }

  /** @param {number} count */
  take(count) {
    this.#offset += count;
    return this.#bytes.subarray(this.#offset - count, this.#offset);
  }

  /**
   * @param {string} what
   * @param {Uint8Array[]} parts
   */
  expect(what, ...parts) {
    const wanted = join(...parts);
    const found = this.take(wanted.length);
    if (wanted.some((byte, index) => byte !== found[index])) {
      throw new UnsafeChallenge(`The challenge has the wrong ${what}.`);
    }
  }
}

/**
 * @param {Uint8Array} publicKey
 * @param {Uint8Array} signature
 */
function decorated(publicKey, signature) {
  return join(publicKey.subarray(28), uint32(signature.length), signature);
}

const BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/**
 * StrKey: a version byte, the key, and their CRC16-XModem with its low byte first.
 * @param {Uint8Array} publicKey
 */
function addressOf(publicKey) {
  const payload = join([0x30], publicKey);
  let crc = 0;
  for (const bit of regroup(payload, 8, 1)) crc = ((crc << 1) & 0xffff) ^ (crc >> 15 === bit ? 0 : 0x1021);
  return regroup(join(payload, [crc & 0xff, crc >> 8]), 8, 5).map((digit) => BASE32[digit]).join("");
}

/** @param {string} address */
function publicKeyOf(address) {
  const publicKey = join(regroup([...address].map((letter) => BASE32.indexOf(letter)), 5, 8)).subarray(1, 33);
  if (addressOf(publicKey) !== address) throw new UnsafeChallenge("The issuer's key is not a Stellar address.");
  return publicKey;
}

/** WebCrypto imports an Ed25519 seed only as PKCS #8, and tells its public key only in a JWK. */
const PKCS8_PREFIX = [0x30, 0x2e, 0x02, 0x01, 0x00, 0x30, 0x05, 0x06, 0x03, 0x2b, 0x65, 0x70, 0x04, 0x22, 0x04, 0x20];

/** @param {Uint8Array} seed */
async function signingKey(seed) {
  const load = (/** @type {boolean} */ isExtractable) =>
    crypto.subtle.importKey("pkcs8", join(PKCS8_PREFIX, seed), "Ed25519", isExtractable, ["sign"]);
  const { x = "" } = await crypto.subtle.exportKey("jwk", await load(true));
  return { key: await load(false), publicKey: fromBase64(x) };
}

/**
 * AES-CBC without padding. WebCrypto always pads, so the last block is dropped.
 * @param {Uint8Array} key
 * @param {Uint8Array} plaintext Whole blocks
 * @returns {Promise<Sealed>}
 */
async function encrypt(key, plaintext) {
  const iv = random(BLOCK);
  return { data: toBase64((await aesCBC("encrypt", key, iv, plaintext)).subarray(0, -BLOCK)), iv: toBase64(iv) };
}

/**
 * Appends the block of padding that WebCrypto insists on.
 * @param {Uint8Array} key
 * @param {string} data
 * @param {string} iv
 */
async function decrypt(key, data, iv) {
  const ciphertext = fromBase64(data);
  const padding = await aesCBC("encrypt", key, ciphertext.subarray(-BLOCK), new Uint8Array());
  return aesCBC("decrypt", key, fromBase64(iv), join(ciphertext, padding));
}

/**
 * @param {"encrypt" | "decrypt"} operation
 * @param {Uint8Array} key
 * @param {Uint8Array} iv
 * @param {Uint8Array} data
 */
async function aesCBC(operation, key, iv, data) {
  const imported = await crypto.subtle.importKey("raw", key, "AES-CBC", false, [operation]);
  return new Uint8Array(await crypto.subtle[operation]({ name: "AES-CBC", iv }, imported, data));
}

/**
 * @param {string} hash
 * @param {string} secret
 * @param {Uint8Array} salt
 * @param {number} iterations
 * @param {number} length In bytes
 */
async function pbkdf2(hash, secret, salt, iterations, length) {
  const key = await crypto.subtle.importKey("raw", utf8(secret), "PBKDF2", false, ["deriveBits"]);
  return new Uint8Array(await crypto.subtle.deriveBits({ name: "PBKDF2", hash, salt, iterations }, key, length * 8));
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
async function hmacSHA512(key, message) {
  const imported = await crypto.subtle.importKey("raw", key, { name: "HMAC", hash: "SHA-512" }, false, ["sign"]);
  return new Uint8Array(await crypto.subtle.sign("HMAC", imported, message));
}

/** @param {Uint8Array} message */
async function sha256(message) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", message));
}

/** @param {number} length */
function random(length) {
  return crypto.getRandomValues(new Uint8Array(length));
}

/**
 * Numbers of `from` bits each, read as one big-endian string of bits and cut into numbers of `to` bits.
 * @param {Iterable<number>} numbers
 * @param {number} from
 * @param {number} to
 */
function regroup(numbers, from, to) {
  const bits = Array.from(numbers, (number) => number.toString(2).padStart(from, "0")).join("");
  return (bits.match(new RegExp(`.{${to}}`, "g")) ?? []).map((group) => parseInt(group, 2));
}

/** @param {Iterable<number>[]} parts */
function join(...parts) {
  return Uint8Array.from(parts.flatMap((part) => [...part]));
}

/** @param {number} number */
function uint32(number) {
  return join(regroup([number], 32, 8));
}

/**
 * @param {number} length
 * @param {number} unit
 */
function roundUp(length, unit) {
  return Math.ceil(length / unit) * unit;
}

/** @param {string} text */
function utf8(text) {
  return new TextEncoder().encode(text);
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text Standard or URL-safe */
function fromBase64(text) {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}
