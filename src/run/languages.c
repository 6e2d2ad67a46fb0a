/* Reads the table of languages, and finds a source's language in it. */
#include "run/languages.h"

#include "base/assets.h"
#include "os/files.h"
#include "os/system.h"
#include "run/template.h"
#include "text/files.h"
#include "text/reading_list.h"
#include "text/saved.h"
#include "text/yaml.h"

static struct language *table;
static struct ffwd_arena arena;

const struct language *languages(void) {
    return table;
}

static struct language *language_with_key(const char *key) {
    struct language *language = table;
    while (language && !string_is(language->key, key)) language = language->next;
    return language;
}

static bool read_list(const struct setting *setting, struct strings *list, struct fault *fault) {
    *list = (struct strings){0};
    if (setting->kind == SETTING_TEXT && *setting->text) strings_add(&arena, list, setting->text);
    for (const struct setting *item = setting->first; item; item = item->next) {
        const char *text;
        if (!setting_text(item, &text, fault)) return false;
        strings_add(&arena, list, item->text);
    }
    return true;
}

/* `endings: [pas, .pp]` is as good as `endings: pas pp`. */
static bool read_endings(const struct setting *setting, struct language *language,
                         struct fault *fault) {
    struct strings items;
    struct strings endings = {0};
    if (!read_list(setting, &items, fault)) return false;
    for (size_t i = 0; i < items.count; i++) split_words(&arena, &endings, items.item[i]);
    language->endings = " ";
    for (size_t i = 0; i < endings.count; i++) {
        const char *ending = endings.item[i] + strspn(endings.item[i], "*.");
        language->endings =
            string_format(&arena, "%s%.*s ", language->endings, (int)strcspn(ending, ","), ending);
    }
    return true;
}

static bool read_command(const struct setting *setting, const char **command, struct fault *fault) {
    if (!setting_text(setting, command, fault)) return false;
    return !*command || template_check(*command, setting->at, fault);
}

enum member {
    LIKE,
    NAME,
    ENDINGS,
    FIRST_LINE,
    INSTALL,
    COPY_AS,
    BUILD,
    CHOICES,
    NEXT_CHOICE_IF,
    RUN,
    ENVIRONMENT,
    NEEDS,
    SANITIZERS,
    RUNTIME_MEMORY,
    CACHED,
    VERSION,
    PRECOMPILE,
    SERVER
};

static const char *const member_keys[] = {[LIKE] = "like",
                                          [NAME] = "name",
                                          [ENDINGS] = "endings",
                                          [FIRST_LINE] = "first_line",
                                          [INSTALL] = "install",
                                          [COPY_AS] = "copy_as",
                                          [BUILD] = "build",
                                          [CHOICES] = "choices",
                                          [NEXT_CHOICE_IF] = "next_choice_if",
                                          [RUN] = "run",
                                          [ENVIRONMENT] = "environment",
                                          [NEEDS] = "needs",
                                          [SANITIZERS] = "sanitizers",
                                          [RUNTIME_MEMORY] = "runtime_memory",
                                          [CACHED] = "cached",
                                          [VERSION] = "version",
                                          [PRECOMPILE] = "precompile",
                                          [SERVER] = "server",
                                          NULL};

/* What we know of our own commands need not hold for the ones that replace them. */
static void forget_shortcuts(struct language *language, enum member replaced) {
    language->server = NULL;
    if (replaced == RUN) return;
    language->is_cached = false;
    language->version = language->precompile = NULL;
}

static bool read_member(struct language *language, const struct setting *member,
                        struct fault *fault) {
    int key;
    if (!setting_key(member, member_keys, &key, fault)) return false;
    if (key == BUILD || key == RUN) forget_shortcuts(language, (enum member)key);
    switch (key) {
    case NAME: return setting_text(member, &language->name, fault);
    case ENDINGS: return read_endings(member, language, fault);
    case FIRST_LINE: return setting_text(member, &language->first_line, fault);
    case INSTALL: return setting_text(member, &language->install, fault);
    case COPY_AS: return read_command(member, &language->copy_as, fault);
    case BUILD: return read_command(member, &language->build, fault);
    case CHOICES: return read_list(member, &language->choices, fault);
    case NEXT_CHOICE_IF: return setting_text(member, &language->next_choice_if, fault);
    case RUN: return read_command(member, &language->run, fault);
    case ENVIRONMENT: return read_command(member, &language->environment, fault);
    case NEEDS: return setting_text(member, &language->needs, fault);
    case SANITIZERS: return setting_text(member, &language->sanitizers, fault);
    case RUNTIME_MEMORY: return setting_real(member, 0, 1 << 20, &language->runtime_memory, fault);
    case CACHED: return setting_flag(member, &language->is_cached, fault);
    case VERSION: return read_command(member, &language->version, fault);
    case PRECOMPILE: return read_command(member, &language->precompile, fault);
    case SERVER: return read_command(member, &language->server, fault);
    default: return true;
    }
}

/* A new language, which starts as a copy of the one that it is `like`. NULL on a fault. */
static struct language *add_language(const struct setting *entry, struct fault *fault) {
    struct language *language = FFWD_TAKE(&arena, struct language, 1);
    if (!language) {
        (void)FAULT_NO_MEMORY(fault);
        return NULL;
    }
    language->name = entry->key;
    for (const struct setting *member = entry->first; member; member = member->next) {
        if (!string_is(member->key, "like")) continue;
        const struct language *model = language_with_key(member->text);
        if (!model) {
            fault_set(fault, BLAME_PROBLEM, member->at, "there is no language '%.40s'",
                      member->text);
            return NULL;
        }
        *language = *model;
        language->like = model;
    }
    language->key = entry->key;
    language->next = table;
    return table = language;
}

static bool read_table(const char *text, struct fault *fault) {
    const struct setting *top = settings_parse(text, &arena, fault);
    if (!top) return false;
    for (const struct setting *entry = top->first; entry; entry = entry->next) {
        if (!setting_is_mapping(entry, fault)) return false;
        struct language *language = language_with_key(entry->key);
        if (!language && !(language = add_language(entry, fault))) return false;
        for (const struct setting *member = entry->first; member; member = member->next)
            if (!read_member(language, member, fault)) return false;
        if (!language->endings || !language->run)
            return FAULT_AT(fault, BLAME_PROBLEM, entry->at, "%.40s needs 'endings' and 'run'",
                            entry->key);
    }
    return !arena.failed || FAULT_NO_MEMORY(fault);
}

static const char *path_of_users_table(void) {
    const char *folder = users_folder(&arena, os_ways.settings_variable, os_ways.settings_in_home);
    return folder ? path_join(&arena, folder, "languages.yaml") : NULL;
}

bool languages_load(struct fault *fault) {
    if (table) return true;
    if (!read_table(asset_named("run/languages.yaml")->bytes, fault)) return false;
    const char *path = path_of_users_table();
    if (!path) return true;
    reading_list_add(path);
    if (os_kind_of(path, true) == OS_MISSING) return true;
    struct buffer text = {0};
    bool read = file_read(path, &text, LARGEST_SOURCE, fault) && require_utf8(&text, fault) &&
                read_table(text.bytes, fault);
    buffer_free(&text);
    if (!read && fault->blame == BLAME_INPUT) fault->blame = BLAME_PROBLEM;
    return read || fault_in(fault, path);
}

const struct language *language_of(const char *path, const char *first_line) {
    const char *dot = strrchr(os_base_name(path), '.');
    char ending[24];
    if (!dot || strchr(dot, ' ')) return NULL;
    if (snprintf(ending, sizeof ending, " %s ", dot + 1) >= (int)sizeof ending) return NULL;
    for (const struct language *language = table; language; language = language->next) {
        if (!strstr(language->endings, ending)) continue;
        if (!language->first_line) return language;
        if (first_line && strstr(first_line, language->first_line)) return language;
    }
    return NULL;
}
