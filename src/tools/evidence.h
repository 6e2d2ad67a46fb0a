/* What a report shows of a failed run, cut to fit a screen. */
#ifndef FFWD_TOOLS_EVIDENCE_H
#define FFWD_TOOLS_EVIDENCE_H

#include "run/diagnosis.h"
#include "run/trial.h"
#include "text/json.h"

/* Writes a heading, and up to so many lines. */
void write_text(const char *heading, const struct buffer *text, int lines, struct writer *out);
/* The same for the lines around a token, with a mark under it. */
void write_marked_text(const char *heading, const struct buffer *text, size_t offset,
                       struct writer *out);
void write_errors(const struct errors *errors, struct writer *out);
/* The member `stderr`, which is their end. */
void json_put_errors(json_t **report, const struct errors *errors);
/* What a checker or an interactor printed besides its reason, if anything. */
void write_remarks_of_judge(const struct judgement *judgement, struct writer *out);
void write_compile_error(const char *message, struct writer *out);
void write_diagnosis(const struct diagnosis *diagnosis, struct writer *out);
/* Each of these gives nothing unless a conversation was recorded. */
void write_conversation(const struct trial *trial, struct writer *out);
void json_put_conversation(json_t **report, const struct trial *trial);
/* Nothing, unless the sanitizers found a fault. */
void json_put_diagnosis(json_t **report, const struct diagnosis *diagnosis);

#endif
