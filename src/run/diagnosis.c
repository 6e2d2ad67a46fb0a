/* Finds the words that matter in a sanitizer's report. */
#include "run/diagnosis.h"

#include <stdio.h>
#include <string.h>

/* The earliest that name a fault; or NULL. */
static const char *find_fault(const char *report) {
    static const char *const marks[] = {"runtime error: ", "AddressSanitizer: ", "Assertion ",
                                        "assertion ", "terminate called "};
    const char *first = NULL;
    for (size_t i = 0; i < FFWD_COUNT(marks); i++) {
        const char *at = strstr(report, marks[i]);
        if (at && (!first || at < first)) first = at;
    }
    /* Their own trouble, as under a limit on the address space, is not the program's. */
    if (strstr(report, "failed to allocate")) return NULL;
    return strstr(report, "ReserveShadowMemoryRange") ? NULL : first;
}

const char *find_sanitizers_fault(const struct errors *errors, struct diagnosis *diagnosis) {
    static const char *const addresses[] = {" on address", " on unknown address"};
    const char *report = find_fault(errors->head) ? errors->head : errors->tail;
    const char *fault = find_fault(report);
    if (!fault) return NULL;
    int length = (int)strcspn(fault, "\r\n");
    for (size_t i = 0; i < FFWD_COUNT(addresses); i++) {
        const char *address = strstr(fault, addresses[i]);
        if (address && address - fault < length) length = (int)(address - fault);
    }
    (void)snprintf(diagnosis->fault, sizeof diagnosis->fault, "%.*s", length, fault);
    while (fault > report && fault[-1] != '\n') fault--;
    return fault;
}
