// First, or libevent's own _GNU_SOURCE gives this module an fd_set that differs from every other's.
#include <sys/select.h>

#include <event2/event.h>
