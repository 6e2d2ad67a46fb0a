/* Keeps the stamp of each file that has been read. A stamp tells files apart, whatever their names.
 */
#include "text/reading_list.h"

#include "layout/set.h"
#include "text/files.h"

static struct set stamps;
static bool is_incomplete; /* memory ran out */
static reading_listener *follower;

static struct key key_of(struct os_stamp stamp) {
    return key_mix_bytes((struct key){0, 0}, (const char *)&stamp, sizeof stamp);
}

void reading_list_add(const char *path) {
    struct os_stamp stamp = os_stamp_of(path);
    if (set_add(&stamps, key_of(stamp), 0) == SET_NO_MEMORY) is_incomplete = true;
    if (follower) follower(path, stamp);
}

bool users_file_read(const char *path, struct buffer *bytes, size_t most, struct fault *fault) {
    reading_list_add(path);
    return file_read(path, bytes, most, fault);
}

/* If the list is incomplete, any file may be on it. */
bool reading_list_has(const char *path) {
    if (os_kind_of(path, true) == OS_MISSING) return false;
    return is_incomplete || set_find(&stamps, key_of(os_stamp_of(path))) != SET_ABSENT;
}

void reading_list_follow(reading_listener *listener) {
    follower = listener;
}

bool reading_list_is_followed(void) {
    return follower;
}
