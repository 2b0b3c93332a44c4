#include <openssl/pkcs12.h>
#include <openssl/provider.h>
#include <openssl/ssl.h>

static inline long shim_SSL_CTX_add0_chain_cert(SSL_CTX *context, X509 *certificate) {
    return SSL_CTX_add0_chain_cert(context, certificate);
}

/// Writes each certificate as PEM, and frees them all.
static inline void shim_drain_certificates(STACK_OF(X509) *certificates, BIO *output) {
    for (int index = 0; index < sk_X509_num(certificates); index++) {
        PEM_write_bio_X509(output, sk_X509_value(certificates, index));
    }
    sk_X509_pop_free(certificates, X509_free);
}
