# Builds against an installed spirv-view, or with -DFROM_SOURCE=ON against this checkout.
cmake_minimum_required(VERSION 3.21)
project(spirv_view_examples LANGUAGES C CXX)

if(FROM_SOURCE)
    add_subdirectory(.. spirv_view)
else()
    find_package(spirv_view REQUIRED)
endif()
find_package(Vulkan REQUIRED)

add_executable(list_bindings list_bindings.c)
target_link_libraries(list_bindings PRIVATE spirv_view::spirv_view)

add_executable(draw draw.cpp)
target_compile_features(draw PRIVATE cxx_std_17)
target_link_libraries(draw PRIVATE spirv_view::spirv_view Vulkan::Vulkan)
