# Lets FetchContent and add_subdirectory take the whole repository. The C library is in capi/.
cmake_minimum_required(VERSION 3.21)
project(spirv_view_repository LANGUAGES C)

option(SPIRV_VIEW_INSTALL "Install spirv-view" ${PROJECT_IS_TOP_LEVEL})
add_subdirectory(capi)
