/* Put before the student's source, whose mutants and loops use these. */
#ifdef __cplusplus
extern "C" {
#endif
extern char kata_on[]; /* Whether each change is part of the present mutant. */
void kata_turn(int line);
#ifdef __cplusplus
}
#endif
