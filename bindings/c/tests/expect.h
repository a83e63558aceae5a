// Assertions that stay on in a release build, and say what Wherefore last refused.
#ifndef EXPECT_H
#define EXPECT_H

#include <stdio.h>
#include <stdlib.h>
#include <wherefore.h>

static inline void expect_at(bool holds, const char *claim, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: expected %s\nlast error: %s\n", file, line, claim, wherefore_last_error());
        exit(1);
    }
}

#define EXPECT(claim) expect_at((claim), #claim, __FILE__, __LINE__)
#define OK(call) expect_at((call) == WHEREFORE_OK, #call " to succeed", __FILE__, __LINE__)

#endif
