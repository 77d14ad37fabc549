# Builds the C library with cargo, as the target spirv_view::spirv_view. See docs/c-api.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../Cargo.toml" version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(spirv_view VERSION "${version}" LANGUAGES C)

option(BUILD_SHARED_LIBS "Build shared libraries" OFF)
option(SPIRV_VIEW_INSTALL "Install spirv-view" ${PROJECT_IS_TOP_LEVEL})
set(SPIRV_VIEW_RUST_TARGET "" CACHE STRING "Rust's name for the target, unless that is this machine")
set(SPIRV_VIEW_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
find_program(SPIRV_VIEW_CARGO cargo HINTS ENV CARGO_HOME "$ENV{HOME}/.cargo" PATH_SUFFIXES bin
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
if(CMAKE_CROSSCOMPILING AND NOT SPIRV_VIEW_RUST_TARGET)
    message(FATAL_ERROR "To cross-compile, set SPIRV_VIEW_RUST_TARGET, as in aarch64-linux-android.")
endif()

include(GNUInstallDirs)
include(cmake/library.cmake)
add_library(spirv_view::spirv_view ALIAS spirv_view)
set_target_properties(spirv_view PROPERTIES LINKER_LANGUAGE C SOVERSION 1)
target_include_directories(spirv_view INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

if(SPIRV_VIEW_INSTALL)
    include(cmake/install.cmake)
endif()
