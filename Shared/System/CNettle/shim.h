#include <nettle/hmac.h>
#include <nettle/nettle-meta.h>
#include <nettle/sha3.h>

/* Swift can take neither the address of a constant nor a context of a size that is known only at run time. */

static inline const struct nettle_hash *shim_sha1(void) { return &nettle_sha1; }
static inline const struct nettle_hash *shim_sha256(void) { return &nettle_sha256; }
static inline const struct nettle_hash *shim_sha512(void) { return &nettle_sha512; }

union shim_hash_context { struct sha1_ctx sha1; struct sha256_ctx sha256; struct sha512_ctx sha512; };

static inline void shim_hash(const struct nettle_hash *hash, const uint8_t *message, size_t size, uint8_t *digest) {
    union shim_hash_context context;
    hash->init(&context);
    hash->update(&context, size, message);
    hash->digest(&context, hash->digest_size, digest);
}

static inline void shim_hmac(const struct nettle_hash *hash, const uint8_t *key, size_t key_size,
                             const uint8_t *message, size_t size, uint8_t *digest) {
    union shim_hash_context outer, inner, state;
    hmac_set_key(&outer, &inner, &state, hash, key_size, key);
    hmac_update(&state, hash, size, message);
    hmac_digest(&outer, &inner, &state, hash, hash->digest_size, digest);
}
