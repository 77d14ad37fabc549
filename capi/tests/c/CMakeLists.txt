# The C and C++ tests, against an installed copy. `.ci/run c_api` builds and runs them.
cmake_minimum_required(VERSION 3.21)
project(spirv_view_tests LANGUAGES C CXX)
enable_testing()

find_package(spirv_view 0.1 REQUIRED)
find_package(Threads REQUIRED)
find_path(vulkan_headers vulkan/vulkan_core.h REQUIRED)
find_program(valgrind valgrind REQUIRED)

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
# Warnings in our own headers must show.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-g -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror
    "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../../..")
add_compile_definitions(ROOT="${root}")
include_directories(SYSTEM "${vulkan_headers}")
link_libraries(spirv_view::spirv_view Threads::Threads)

foreach(bits 64 32)
    add_library(abi_${bits} OBJECT abi.c)
    target_compile_options(abi_${bits} PRIVATE -m${bits} -ffreestanding)
    set_target_properties(abi_${bits} PROPERTIES C_STANDARD 11)
endforeach()

add_executable(dump dump.c)
target_compile_options(dump PRIVATE -fsanitize=address)
target_link_options(dump PRIVATE -fsanitize=address)

# The sanitizer sees the C side and the heap. Valgrind also sees each access of the Rust side.
foreach(source devices.c editor.c edits.c errors.c loading.c pipelines.c reflection.c threads.c
        wrapper.cpp)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    add_test(NAME ${name}_valgrind COMMAND "${valgrind}" --quiet --error-exitcode=1
        --leak-check=full --errors-for-leak-kinds=all --show-leak-kinds=all $<TARGET_FILE:${name}>)
    add_executable(${name}_asan ${source})
    target_compile_options(${name}_asan PRIVATE -fsanitize=address,undefined -fno-sanitize-recover)
    target_link_options(${name}_asan PRIVATE -fsanitize=address,undefined)
    add_test(NAME ${name}_asan COMMAND ${name}_asan)
endforeach()
add_test(NAME threads_helgrind
    COMMAND "${valgrind}" --quiet --error-exitcode=1 --tool=helgrind $<TARGET_FILE:threads>)

add_executable(fatal fatal.c)
add_test(NAME fatal COMMAND fatal)

add_library(plugin SHARED plugin.c)
target_compile_definitions(plugin PRIVATE REFLECTS)
add_library(empty_plugin SHARED plugin.c)
