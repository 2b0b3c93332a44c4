#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/rsa.h>

static inline EVP_PKEY *shim_EVP_EC_gen(const char *curve) { return EVP_EC_gen(curve); }
