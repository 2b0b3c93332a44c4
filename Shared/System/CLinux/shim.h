// What Swift's Glibc module leaves out.
#include <sys/eventfd.h>
#include <sys/prctl.h>
#include <sys/socket.h>

// glibc declares these two only under _GNU_SOURCE, which would change the types that Glibc imports.
extern int accept4(int descriptor, struct sockaddr *address, socklen_t *length, int flags);
static const short shim_POLLRDHUP = 0x2000;

static inline void shim_name_this_thread(const char *name) { prctl(PR_SET_NAME, name); }
