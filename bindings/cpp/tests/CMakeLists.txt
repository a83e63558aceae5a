cmake_minimum_required(VERSION 3.16)
project(wherefore_cpp_tests CXX)
find_package(Wherefore REQUIRED)

add_executable(tavern tavern.cpp)
target_link_libraries(tavern Wherefore::cpp)
# Unreal builds with these two switched off, and treats shadowing as an error.
target_compile_options(tavern PRIVATE -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
set_target_properties(tavern PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF NO_SYSTEM_FROM_IMPORTED ON)
