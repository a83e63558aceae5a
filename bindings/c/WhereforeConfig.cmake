# For find_package(Wherefore). It lies in lib/cmake/Wherefore of the packaged folder.
#   Wherefore::static   the library, linked in
#   Wherefore::shared   the library, loaded at run time
#   Wherefore::cpp      the C++ wrapper, over the static library, in the C++ package only

if(TARGET Wherefore::static)
  return()
endif()

get_filename_component(_wherefore "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(Wherefore::static STATIC IMPORTED)
add_library(Wherefore::shared SHARED IMPORTED)
set_target_properties(Wherefore::static Wherefore::shared PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_wherefore}/include")
set_target_properties(Wherefore::static PROPERTIES
  IMPORTED_LOCATION "${_wherefore}/lib/${CMAKE_STATIC_LIBRARY_PREFIX}wherefore_c${CMAKE_STATIC_LIBRARY_SUFFIX}")

# The system libraries are those that Rust's standard library needs.
if(WIN32)
  set(_wherefore_imports wherefore_c.dll.lib)
  if(MINGW)
    set(_wherefore_imports libwherefore_c.dll.a)
  endif()
  set_target_properties(Wherefore::shared PROPERTIES
    IMPORTED_LOCATION "${_wherefore}/lib/wherefore_c.dll"
    IMPORTED_IMPLIB "${_wherefore}/lib/${_wherefore_imports}")
  target_link_libraries(Wherefore::static INTERFACE ntdll userenv ws2_32 dbghelp)
  unset(_wherefore_imports)
elseif(APPLE)
  set_target_properties(Wherefore::shared PROPERTIES
    IMPORTED_LOCATION "${_wherefore}/lib/libwherefore_c.dylib"
    IMPORTED_SONAME "@rpath/libwherefore_c.dylib")
else()
  set_target_properties(Wherefore::shared PROPERTIES
    IMPORTED_LOCATION "${_wherefore}/lib/libwherefore_c.so"
    IMPORTED_SONAME libwherefore_c.so)
  target_link_libraries(Wherefore::static INTERFACE m ${CMAKE_DL_LIBS})
  if(NOT ANDROID)
    target_link_libraries(Wherefore::static INTERFACE pthread)
  endif()
endif()

if(EXISTS "${_wherefore}/include/wherefore.hpp")
  add_library(Wherefore::cpp INTERFACE IMPORTED)
  target_link_libraries(Wherefore::cpp INTERFACE Wherefore::static)
  target_compile_features(Wherefore::cpp INTERFACE cxx_std_17)
endif()

unset(_wherefore)
