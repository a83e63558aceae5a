cmake_minimum_required(VERSION 3.16)
project(wherefore_c_tests C)
find_package(Wherefore REQUIRED)

set(CMAKE_C_STANDARD 99)
if(MSVC)
  add_compile_options(/utf-8 -D_CRT_SECURE_NO_WARNINGS)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Werror -g)
endif()

add_executable(tavern tavern.c)
target_link_libraries(tavern Wherefore::static)
add_executable(town town.c)
target_link_libraries(town Wherefore::shared)

# These use POSIX threads and sockets.
if(UNIX)
  foreach(name refusals inspector)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} Wherefore::shared pthread)
  endforeach()
endif()
