# Builds the plug-in in the folder PLUGIN against stand-ins for Unreal. That checks its logic, not its fit.
cmake_minimum_required(VERSION 3.16)
project(wherefore_unreal_tests CXX)

set(headers AssetToolsModule AssetTypeActions_Base GameFramework/WorldSettings
  CoreMinimal DrawDebugHelpers EditorReimportHandler Components/ActorComponent Engine/DataAsset
  Engine/EngineBaseTypes Engine/GameInstance Engine/World Factories/Factory GameFramework/Actor HAL/IConsoleManager
  Misc/FileHelper Misc/Paths Modules/ModuleManager Subsystems/GameInstanceSubsystem)
foreach(name CharacterComponent Content ContentFactory Subsystem Types)
  list(APPEND headers Wherefore${name}.generated)
endforeach()
foreach(header ${headers})
  file(WRITE ${CMAKE_BINARY_DIR}/unreal/${header}.h "#include \"engine.h\"\n")
endforeach()

# All in one file, as Unreal's own builds put them.
file(GLOB sources ${PLUGIN}/Source/*/Private/*.cpp)
add_executable(game game.cpp ${sources})
set(source ${PLUGIN}/Source)
target_include_directories(game PRIVATE . ${CMAKE_BINARY_DIR}/unreal ${source}/WhereforeRuntime/Public
  ${source}/WhereforeEditor/Private ${source}/ThirdParty/WhereforeLibrary/include)
target_link_libraries(game ${source}/ThirdParty/WhereforeLibrary/linux-x64/libwherefore_c.so)
target_compile_options(game PRIVATE -fno-exceptions -Wall -Wextra -Wshadow -Werror -g -fsanitize=address)
target_link_options(game PRIVATE -fsanitize=address)
set_target_properties(game PROPERTIES CXX_STANDARD 20 UNITY_BUILD ON)
