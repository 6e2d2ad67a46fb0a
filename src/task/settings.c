/* Reads problem.yaml, a key at a time. */
#include "task/settings.h"

const struct settings usual_settings = {
    .seconds = 2, .megabytes = 256, .comparison.tolerance = NO_TOLERANCE};

bool is_plain_file_name(const char *name) {
    return *name && *name != '.' && !strpbrk(name, "/\\:");
}

static bool read_limits(struct settings *settings, const struct setting *limits,
                        struct fault *fault) {
    enum { TIME, MEMORY };
    static const char *const keys[] = {[TIME] = "time_limit", [MEMORY] = "memory", NULL};
    if (!setting_is_mapping(limits, fault)) return false;
    for (const struct setting *limit = limits->first; limit; limit = limit->next) {
        int key;
        double megabytes;
        if (!setting_key(limit, keys, &key, fault)) return false;
        if (key == TIME) {
            if (!setting_real(limit, 0.001, MOST_SECONDS, &settings->seconds, fault)) return false;
        } else {
            if (!setting_real(limit, 1, MOST_MEGABYTES, &megabytes, fault)) return false;
            settings->megabytes = (int64_t)megabytes;
        }
    }
    return true;
}

static bool read_time_factors(struct settings *settings, const struct setting *factors,
                              struct fault *fault) {
    if (!setting_is_mapping(factors, fault)) return false;
    settings->time_factors = factors->first;
    double value;
    for (const struct setting *factor = factors->first; factor; factor = factor->next)
        if (!setting_real(factor, 0.01, 100, &value, fault)) return false;
    return true;
}

static bool read_protocol(struct settings *settings, const struct setting *protocol,
                          struct fault *fault) {
    for (int i = 0; protocol_names[i]; i++) {
        settings->protocol = (enum protocol)i;
        if (string_is(protocol->text, protocol_names[i])) return true;
    }
    return FAULT_AT(fault, BLAME_PROBLEM, protocol->at,
                    "protocol must be testlib or icpc, not '%.40s'", protocol->text);
}

static bool read_file_name(const struct setting *setting, const char **name, struct fault *fault) {
    if (!setting_text(setting, name, fault)) return false;
    if (!*name || is_plain_file_name(*name)) return true;
    return FAULT_AT(fault, BLAME_PROBLEM, setting->at,
                    "%s must be a file's name with no folder, not '%.40s'", setting->key, *name);
}

enum setting_name {
    NAME,
    SOURCE,
    AUTHOR,
    UUID,
    LIMITS,
    FACTORS,
    TOLERANCE,
    CASE,
    SEVERAL,
    INTERACTIVE,
    PROTOCOL,
    INPUT,
    OUTPUT
};

static const char *const setting_keys[] = {[NAME] = "name",
                                           [SOURCE] = "source",
                                           [AUTHOR] = "author",
                                           [UUID] = "uuid",
                                           [LIMITS] = "limits",
                                           [FACTORS] = "time_factors",
                                           [TOLERANCE] = "tolerance",
                                           [CASE] = "ignore_case",
                                           [SEVERAL] = "several_answers",
                                           [INTERACTIVE] = "interactive",
                                           [PROTOCOL] = "protocol",
                                           [INPUT] = "input_file",
                                           [OUTPUT] = "output_file",
                                           NULL};

static bool read_setting(struct settings *settings, const struct setting *setting,
                         struct fault *fault) {
    int key;
    if (string_is(setting->key, "time_limit") || string_is(setting->key, "memory"))
        return FAULT_AT(fault, BLAME_PROBLEM, setting->at,
                        "this key goes under 'limits', as in limits: {%s: %.40s}", setting->key,
                        setting->text);
    if (!setting_key(setting, setting_keys, &key, fault)) return false;
    switch (key) {
    case NAME: return setting_text(setting, &settings->name, fault);
    case SOURCE: return setting_text(setting, &settings->source, fault);
    case AUTHOR: return setting_text(setting, &settings->author, fault);
    case UUID: return setting_text(setting, &settings->uuid, fault);
    case LIMITS: return read_limits(settings, setting, fault);
    case FACTORS: return read_time_factors(settings, setting, fault);
    case TOLERANCE: return setting_real(setting, 0, 0.5, &settings->comparison.tolerance, fault);
    case CASE: return setting_flag(setting, &settings->comparison.ignores_case, fault);
    case SEVERAL: return setting_flag(setting, &settings->comparison.has_several_answers, fault);
    case INTERACTIVE: return setting_flag(setting, &settings->is_interactive, fault);
    case PROTOCOL: return read_protocol(settings, setting, fault);
    case INPUT: return read_file_name(setting, &settings->input_file, fault);
    default: return read_file_name(setting, &settings->output_file, fault);
    }
}

bool settings_read(struct settings *settings, const char *text, struct ffwd_arena *arena,
                   struct fault *fault) {
    const struct setting *top = settings_parse(text, arena, fault);
    if (!top) return false;
    for (const struct setting *setting = top->first; setting; setting = setting->next)
        if (!read_setting(settings, setting, fault)) return false;
    return true;
}
