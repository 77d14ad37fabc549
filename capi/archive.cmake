# Makes an archive of the library, its headers, and its files for CMake and pkg-config. It can be
# unpacked anywhere, and used without Rust.
#
#     cmake [-DOUTPUT=FOLDER] -P capi/archive.cmake [-- OPTION...]
#
# The options configure the build, as -DSPIRV_VIEW_RUST_TARGET and a toolchain file do for another target.
cmake_minimum_required(VERSION 3.21)

if(NOT OUTPUT)
    set(OUTPUT build)
endif()
cmake_path(ABSOLUTE_PATH OUTPUT)

set(options "")
foreach(position RANGE ${CMAKE_ARGC})
    if(DEFINED is_past_dashes)
        list(APPEND options ${CMAKE_ARGV${position}})
    elseif(CMAKE_ARGV${position} STREQUAL "--")
        set(is_past_dashes TRUE)
    endif()
endforeach()

# CMake cannot change a folder's compiler, so each set of options gets its own.
string(SHA1 digest "${options}")
set(build "${OUTPUT}/${digest}")
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}"
    -B "${build}" -DCMAKE_INSTALL_LIBDIR=lib "-DCPACK_PACKAGE_DIRECTORY=${OUTPUT}" ${options})
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "${CMAKE_COMMAND}" --build "${build}"
    --config Release --target package)
