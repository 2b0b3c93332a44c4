#pragma once

#include <stddef.h>

/// One file of the folder `site`. Its name and bytes last as long as the process.
typedef struct {
    const char *name;
    const unsigned char *bytes;
    size_t size;
} portal_file;

size_t portal_file_count(void);
portal_file portal_file_at(size_t index);
