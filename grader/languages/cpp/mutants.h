/* Put before each source of a program that has switches. mutants.c defines these. */
#ifndef KATA_MUTANTS_H
#define KATA_MUTANTS_H
#ifdef __cplusplus
extern "C" {
#endif
extern int kata_on[]; /* For each site, the number of the edit that is on, or 0. */
extern int kata_words[], kata_word_count;
void kata_note(const char *text);
void kata_turn(int loop);
#ifdef __cplusplus
}
#endif
#include "formula.h"
#endif
