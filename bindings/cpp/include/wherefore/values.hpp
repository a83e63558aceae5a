// What goes into the calls of wherefore.hpp and comes out.
#ifndef WHEREFORE_VALUES_HPP
#define WHEREFORE_VALUES_HPP

#include <array>

#include "generated/types.hpp"

namespace wherefore {

// An action that a character wants the game to perform. Its view lasts as long as its world.
struct Want {
    // The action's name in content.
    std::string_view action;
    // To report back with.
    Ticket ticket{};
    // Who fills each role, in the order that content gives them.
    std::array<Entity, WHEREFORE_MAX_ROLES> roles{};
    std::size_t role_count{};
};

}  // namespace wherefore

#endif
