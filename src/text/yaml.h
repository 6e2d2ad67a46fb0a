/* A settings file in YAML, as a tree. */
#ifndef FFWD_TEXT_YAML_H
#define FFWD_TEXT_YAML_H

#include "base/strings.h"
#include "text/writer.h"

enum setting_kind { SETTING_TEXT, SETTING_MAPPING, SETTING_LIST };

struct setting {
    enum setting_kind kind;
    const char *key;  /* "" in a list, and at the top */
    const char *text; /* "" unless it is SETTING_TEXT */
    struct position at;
    struct setting *first; /* of its members */
    struct setting *next;
};

/* Gives the mapping at the top, which an empty file has too. NULL on a fault. */
const struct setting *settings_parse(const char *text, struct ffwd_arena *arena,
                                     struct fault *fault);

/* The member at a path such as "limits/memory". NULL, or "", if there is none, or no setting. */
const struct setting *setting_at(const struct setting *setting, const char *path);
const char *setting_text_at(const struct setting *setting, const char *path);

/* Each of these refuses a setting of the wrong kind, and is then false. */

/* Its place among `keys`, which end with NULL. The refusal names the nearest one. */
bool setting_key(const struct setting *setting, const char *const *keys, int *place,
                 struct fault *fault);
bool setting_is_mapping(const struct setting *setting, struct fault *fault);
bool setting_text(const struct setting *setting, const char **text, struct fault *fault);
bool setting_real(const struct setting *setting, double least, double most, double *value,
                  struct fault *fault);
bool setting_flag(const struct setting *setting, bool *flag, struct fault *fault);

/* Writes a line `key: "text"`. */
void write_yaml_text(struct writer *out, const char *key, const char *text);

#endif
