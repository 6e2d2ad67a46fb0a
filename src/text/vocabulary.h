/* A page has boxes where the command has files and options, and times a run by the clock. */
#ifndef FFWD_TEXT_VOCABULARY_H
#define FFWD_TEXT_VOCABULARY_H

#ifdef FFWD_PAGE
#define COMMAND_OR_PAGE(command, page) page
#else
#define COMMAND_OR_PAGE(command, page) command
#endif

#define REFERENCE_WORD COMMAND_OR_PAGE("reference", "brute force")
#define THE_REFERENCE "the " REFERENCE_WORD

#endif
