/* A mistake for each way in which one can end. */
#include <signal.h>
#include <unistd.h>

#include "mistake.h"
#include <toy.h>

static int helper(void) { return 1; }

MISTAKE(peek_at_nothing) { TRY(toyPeek(NULL)); }
MISTAKE(harmless) { TRY(toyWake_v2()); }
MISTAKE(unprepared) { NEED(toyAwake()); TRY(toySum(NULL, 0)); }
MISTAKE(crash) { TRY(toyPeek(NULL)); raise(SIGKILL); }
MISTAKE(hang) { signal(SIGALRM, SIG_IGN); toyWake_v2(); toyHang(); }
MISTAKE(unknown_function) { TRY(helper()); }
MISTAKE(fatal_and_noisy) { TRY(toyLose()); }
