# Builds against an installed spirv-view, or with -DFROM_SOURCE=ON against this checkout.
cmake_minimum_required(VERSION 3.21)
project(spirv_view_examples LANGUAGES C CXX)

if(FROM_SOURCE)
    include(FetchContent)
    FetchContent_Declare(spirv_view SOURCE_DIR "${PROJECT_SOURCE_DIR}/../..")
    FetchContent_MakeAvailable(spirv_view)
else()
    find_package(spirv_view REQUIRED)
endif()
find_package(Vulkan REQUIRED)

foreach(name list_bindings validate)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE spirv_view::spirv_view)
endforeach()

foreach(name draw reload)
    add_executable(${name} ${name}.cpp)
    target_compile_features(${name} PRIVATE cxx_std_17)
    target_link_libraries(${name} PRIVATE spirv_view::spirv_view Vulkan::Vulkan)
endforeach()
