# Makes the target spirv_view from the archive that cargo builds.

set(archive_name libspirv_view_capi.a)
if(MSVC)
    set(archive_name spirv_view_capi.lib)
endif()
cmake_path(APPEND SPIRV_VIEW_CARGO_DIR ${SPIRV_VIEW_RUST_TARGET} capi ${archive_name}
    OUTPUT_VARIABLE archive)
list(TRANSFORM SPIRV_VIEW_RUST_TARGET PREPEND --target= OUTPUT_VARIABLE target_option)

# It always runs, since only cargo knows what is out of date.
add_custom_target(spirv_view_cargo
    COMMAND "${SPIRV_VIEW_CARGO}" rustc --locked --lib --crate-type staticlib --profile capi
        --features runtime --target-dir "${SPIRV_VIEW_CARGO_DIR}" ${target_option}
        --config "${PROJECT_SOURCE_DIR}/cmake/cargo.toml"
    BYPRODUCTS "${archive}"
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    USES_TERMINAL VERBATIM)

# The linker's options and the pkg-config file name the library, so a parent's postfix must not rename it.
foreach(configuration IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER "${configuration}" configuration)
    set(CMAKE_${configuration}_POSTFIX "")
endforeach()

set(header "${PROJECT_SOURCE_DIR}/include/spirv_view.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(READ "${header}" declarations)
string(REGEX MATCHALL "spvv_[a-z0-9_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "\\(" "")
list(REMOVE_DUPLICATES functions)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    # One object in which only our functions are global cannot clash with another Rust library.
    set(object "${PROJECT_BINARY_DIR}/spirv_view.o")
    # A linker would drop a group of sections that another library has too, though ours is now local.
    set(removed .group .llvmbc .llvmcmd)
    list(TRANSFORM removed PREPEND --remove-section=)
    add_custom_command(OUTPUT "${object}"
        COMMAND "${CMAKE_LINKER}" -r -o "${object}" --whole-archive "${archive}"
        COMMAND "${CMAKE_OBJCOPY}" --wildcard --keep-global-symbol=spvv_* --strip-debug
            ${removed} "${object}"
        DEPENDS "${archive}"
        VERBATIM)
    add_library(spirv_view "${object}")
    # Without this, a program takes the whole object, whatever it calls.
    if(BUILD_SHARED_LIBS)
        target_link_options(spirv_view PRIVATE LINKER:--gc-sections)
    else()
        # A shared library of yours would otherwise export every function, and so keep them all.
        set(options --gc-sections,--exclude-libs,libspirv_view.a)
        target_link_options(spirv_view INTERFACE LINKER:${options})
        set(link_options " -Wl,${options}")
    endif()
else()
    # CMake installs and exports only a library that it makes, and it makes none without a source.
    set(stand_in "${PROJECT_BINARY_DIR}/stand_in.c")
    file(CONFIGURE OUTPUT "${stand_in}" CONTENT "typedef int spvv_stand_in;\n")
    set_source_files_properties("${stand_in}" PROPERTIES OBJECT_DEPENDS "${archive}")
    add_library(spirv_view "${stand_in}")
    if(NOT BUILD_SHARED_LIBS)
        add_custom_command(TARGET spirv_view POST_BUILD
            COMMAND "${CMAKE_COMMAND}" -E copy "${archive}" "$<TARGET_FILE:spirv_view>" VERBATIM)
    elseif(WIN32)
        list(JOIN functions "\n" exports)
        file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${exports}\n")
        target_sources(spirv_view PRIVATE "${PROJECT_BINARY_DIR}/exports.def")
        target_link_libraries(spirv_view PRIVATE "${archive}")
    else()
        list(TRANSFORM functions PREPEND LINKER:-exported_symbol,_ OUTPUT_VARIABLE exports)
        target_link_options(spirv_view PRIVATE ${exports})
        target_link_libraries(spirv_view PRIVATE "${archive}")
    endif()
endif()
add_dependencies(spirv_view spirv_view_cargo)
