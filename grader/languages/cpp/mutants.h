/* Put before the student's source, whose mutants and loops use these. */
#ifdef __cplusplus
extern "C" {
#endif
extern int kata_mutant;
void kata_turn(int line);
#ifdef __cplusplus
}
#endif
