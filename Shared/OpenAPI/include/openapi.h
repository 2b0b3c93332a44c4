#pragma once

/// The YAML of the executable of that name, or NULL. It lasts as long as the process.
const unsigned char *openapi_document(const char *service);
