cmake_minimum_required(VERSION 3.16)
project(wherefore_cpp_tests CXX)
find_package(Wherefore REQUIRED)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
if(MSVC)
  add_compile_options(/utf-8)
else()
  # Unreal builds with these two switched off, and treats shadowing as an error.
  add_compile_options(-fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)
endif()

foreach(name tavern town)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} Wherefore::cpp)
endforeach()
