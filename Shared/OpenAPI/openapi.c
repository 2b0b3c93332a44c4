#include "openapi.h"

#include <string.h>

#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char relay_mailbox[] = {
#embed "../../docs/openapi/relay-mailbox.yaml" suffix(, 0)
};
static const unsigned char auth_portal[] = {
#embed "../../docs/openapi/auth-portal.yaml" suffix(, 0)
};
static const unsigned char uaf_gateway[] = {
#embed "../../docs/openapi/uaf-gateway.yaml" suffix(, 0)
};
static const unsigned char push_dispatcher[] = {
#embed "../../docs/openapi/push-dispatcher.yaml" suffix(, 0)
};

const unsigned char *openapi_document(const char *service) {
    if (strcmp(service, "relay-mailbox") == 0) return relay_mailbox;
    if (strcmp(service, "auth-portal") == 0) return auth_portal;
    if (strcmp(service, "uaf-gateway") == 0) return uaf_gateway;
    if (strcmp(service, "push-dispatcher") == 0) return push_dispatcher;
    return NULL;
}
