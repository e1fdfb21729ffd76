#ifndef FACEUP_FACEUP_H
#define FACEUP_FACEUP_H

/* faceup for C, and for every language that can call C: text goes in, and the command line's JSON comes
 * out. Link with -lfaceup. docs/c.md is the manual.
 *
 * Texts are UTF-8 and end in a NUL. The library keeps no pointer to them.
 *
 * `options` is NULL, "" or a JSON object. Its keys are the command line's options, with "_" for "-", as in
 * {"rules": "transfer", "best": true, "time_limit": 0.5}. An unknown key is bad input. With
 * "lang": "en", "ru" or "az", an error also has "message", in that language.
 *
 * A call that returns a status sets `*json` to a new string, which the caller releases with faceup_free:
 * the answer, or else {"error": "...", "code": "...", "input_line": N}, where N is 0 if the fault is in no
 * line. `*json` is NULL only if memory ran out. A NULL text, solver or `json` is bad input, except where
 * faceup_call allows it. No call throws or prints.
 *
 * Any thread may make any call. Calls that share a solver take turns. */

#include <stdint.h> /* NOLINT(modernize-deprecated-headers): this is C */

#include "faceup/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* All but the last are the command line's exit statuses. */
typedef enum faceup_status {
  FACEUP_OK = 0,
  FACEUP_REJECTED = 1,  /* `*json` says why a proof does not hold */
  FACEUP_BAD_INPUT = 2, /* `*json` is an error */
  FACEUP_UNKNOWN = 3,   /* `*json` is an answer in which a limit left something unknown */
  FACEUP_FAILED = 4     /* the system refused memory or a thread; `*json` is an error, or NULL */
} faceup_status;

/* The Durak search and its table, which stays warm from call to call. */
typedef struct faceup_solver faceup_solver;

/* Such as "0.2.0". The string is the library's, and is never released. */
FACEUP_API const char* faceup_version(void);

/* 0 stands for the default: every core, and 1024 MiB, which are taken only as needed. Returns NULL for a
 * negative number, for over 4096 threads, and if memory ran out. */
FACEUP_API faceup_solver* faceup_solver_new(int threads, int memory_mib);

/* Both accept NULL. No call may still be using the solver. */
FACEUP_API void faceup_solver_free(faceup_solver* solver);
FACEUP_API void faceup_free(char* json);

/* Is told many times a second, on the calling thread, how far a call has come, and returns non-zero to stop
 * it. `done` and `total` count items, such as puzzles, and are 0 where there are none. It must make no call
 * with the same solver. */
typedef int (*faceup_watcher)(void* user, uint64_t nodes, uint64_t done, uint64_t total);

/* Runs any operation by its name, such as "durak.position" or "durak.prove"; "describe" lists them all.
 * `request` is as `options`, and also has the text: {"position": "H: 6S / 7S", "best": true}.
 * A NULL `solver` stands for a new one on this thread. `watcher` may be NULL, and is handed `user`. After a
 * stop the status is FACEUP_UNKNOWN, and the answer has what was proved so far. */
FACEUP_API faceup_status faceup_call(faceup_solver* solver, const char* operation, const char* request,
                                     faceup_watcher watcher, void* user, char** json);

/* The calls below are short forms of it, and take the options of their operations. */

/* "durak.solve": a position or a contest deal. */
FACEUP_API faceup_status faceup_durak_solve(faceup_solver* solver, const char* position, const char* options,
                                            char** json);

/* "durak.review": a position, then one move a line. */
FACEUP_API faceup_status faceup_durak_review(faceup_solver* solver, const char* record, const char* options,
                                             char** json);

/* For "hit_soft_17", pass "blackjack.solve" to faceup_call. */
FACEUP_API faceup_status faceup_blackjack_solve(const char* deck, char** json);

FACEUP_API faceup_status faceup_blackjack_shoe(const char* deck, const char* options, char** json);

FACEUP_API faceup_status faceup_blackjack_odds(int decks, char** json);

#ifdef __cplusplus
}
#endif

#include "faceup/durak_game.h"

#endif
