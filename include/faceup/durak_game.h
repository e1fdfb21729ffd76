#ifndef FACEUP_DURAK_GAME_H
#define FACEUP_DURAK_GAME_H

/* Whole games of Durak for C. Include <faceup/faceup.h>, which says how options, statuses and `json` work.
 *
 * Moves go by their numbers, which are the same under all rules and in every release. The options for rules
 * are the command line's, with _ in place of each dash. One thread at a time may use a game. A view never
 * changes, so threads may share it. A call without a status takes NULL for a game or view that has nothing:
 * it returns NULL, -1 or no moves. */

#include "faceup/faceup.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { FACEUP_MOVE_NUMBERS = 3148 };

/* The number of a move such as "cover 6S-8S", or -1. */
FACEUP_API int faceup_move_number(const char* move);
/* A new string for faceup_free, or NULL if no move has that number. */
FACEUP_API char* faceup_move_text(int number);

/* A game among seats from 0, two unless the option "players" says more, as its referee holds it. */
typedef struct faceup_game faceup_game;
/* What one player knows. It holds no hidden card, and does not depend on its game. */
typedef struct faceup_view faceup_view;

/* Deals. The options are seed and the rules. Sets `*game`, to NULL on failure. The answer is {}. */
FACEUP_API faceup_status faceup_game_new(const char* options, faceup_game** game, char** json);
/* The same with a deal that nobody can foresee, as an app that hosts people needs. The options are the rules.
 */
FACEUP_API faceup_status faceup_game_shuffled(const char* options, faceup_game** game, char** json);
/* The same from what faceup_game_save gave, or from any other record that shows every card. */
FACEUP_API faceup_status faceup_game_restore(const char* saved, faceup_game** game, char** json);
FACEUP_API faceup_game* faceup_game_copy(const faceup_game* game);
FACEUP_API void faceup_game_free(faceup_game* game);

/* The seat to move, or -1 once the game is over. */
FACEUP_API int faceup_game_to_move(const faceup_game* game);
FACEUP_API int faceup_game_players(const faceup_game* game);
/* That of seat 0, or of any: 1 less its share of being the fool, or -1 while the game goes on. */
FACEUP_API double faceup_game_score(const faceup_game* game);
FACEUP_API double faceup_game_score_of(const faceup_game* game, int seat);
/* A new view for a seat. */
FACEUP_API faceup_view* faceup_game_view(const faceup_game* game, int seat);
/* A new string for faceup_free: the game so far with every card, as "durak.review" reads it. */
FACEUP_API char* faceup_game_record(const faceup_game* game);
/* The same, with the seats' numbers kept. */
FACEUP_API char* faceup_game_save(const faceup_game* game);
/* A new string for faceup_free: what a seat knows as JSON, which is safe to send to its player. */
FACEUP_API char* faceup_game_state(const faceup_game* game, int seat);
/* An illegal move is bad input, and changes nothing. `json` may be NULL. The answer is {}. */
FACEUP_API faceup_status faceup_game_play(faceup_game* game, int move, char** json);
/* The same for a move that a seat has sent, which may not be to move. The error is safe to send back. */
FACEUP_API faceup_status faceup_game_play_as(faceup_game* game, int seat, int move, char** json);

/* `request` has a "view" or a "record", and the rules. Sets `*view` to that of the player to move, or to NULL
 * on failure. The answer is {}. */
FACEUP_API faceup_status faceup_view_new(const char* request, faceup_view** view, char** json);
FACEUP_API void faceup_view_free(faceup_view* view);

/* Sets each of the FACEUP_MOVE_NUMBERS bytes of `mask` to 1 for a legal move and otherwise to 0, and returns
 * how many are legal: none unless the view's player is to move. */
FACEUP_API int faceup_view_legal_mask(const faceup_view* view, uint8_t* mask);

/* As faceup_call, for "durak.view", "durak.hint", "durak.choose" and "durak.sample" on this view. */
FACEUP_API faceup_status faceup_view_call(const faceup_view* view, const char* operation, const char* options,
                                          faceup_watcher watcher, void* user, char** json);

/* Returns the number of a legal move. Any other ends the match as bad input. The view is only lent. */
typedef int (*faceup_player)(void* user, const faceup_view* view);

/* "durak.match", in which `a` and `b`, where they are not NULL, take the place of the options "a" and "b".
 * They are called for every move, on the calling thread, and the match then plays on that thread alone. They
 * and `watcher` are handed `user`. `solver` lends its threads, and may be NULL. */
FACEUP_API faceup_status faceup_durak_match(faceup_solver* solver, const char* options, faceup_player a,
                                            faceup_player b, faceup_watcher watcher, void* user, char** json);

#ifdef __cplusplus
}
#endif

#endif
