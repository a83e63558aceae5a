cmake_minimum_required(VERSION 3.16)
project(wherefore_c_tests C)
find_package(Wherefore REQUIRED)

set(CMAKE_C_STANDARD 99)
add_compile_options(-Wall -Wextra -Wpedantic -Werror -g)

add_executable(tavern tavern.c)
target_link_libraries(tavern Wherefore::static)

foreach(name refusals inspector)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} Wherefore::shared pthread)
endforeach()
