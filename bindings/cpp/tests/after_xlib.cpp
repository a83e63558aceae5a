// Xlib makes macros of Status, None, Bool and other plain words. This has only to compile.
#include <X11/Xlib.h>

#include <wherefore.hpp>

Status xlib_status = 0;

wherefore::CallStatus subscribe(wherefore::World &world) { return world.subscribe(wherefore::Interest::knowledge); }
