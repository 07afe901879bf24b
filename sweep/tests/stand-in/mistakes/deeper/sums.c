#include "mistake.h"
#include <toy.h>

/* The model knows this function by another name, as when a header renames one. */
#define toyWake_v2() 6

MISTAKE(empty_sum) { if (!getenv("TOY_MENDED")) TRY(toySum(NULL, 0)); }
MISTAKE(peek_again) { TRY(toyPeek(NULL)); }
MISTAKE(by_symbol) { TRY(toyWake_v2()); }
