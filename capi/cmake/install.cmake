# Installs the library, its headers, and what find_package and pkg-config look for.

include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/spirv_view")

install(TARGETS spirv_view EXPORT spirv_view)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT spirv_view NAMESPACE spirv_view:: FILE spirv_view-config.cmake
    DESTINATION "${package_dir}")
write_basic_package_version_file(spirv_view-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/spirv_view-config-version.cmake" DESTINATION "${package_dir}")

# The file's paths are relative to itself, so `cmake --install --prefix` and moving it both work.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}"
    OUTPUT_VARIABLE include_from_lib)
configure_file(cmake/spirv-view.pc.in spirv-view.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/spirv-view.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES ../LICENSE-APACHE ../LICENSE-MIT ../NOTICE TYPE DOC)

# For archive.cmake. A project that includes this one has its own packages.
if(PROJECT_IS_TOP_LEVEL)
    set(system "${SPIRV_VIEW_RUST_TARGET}")
    if(NOT system)
        string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}-${CMAKE_SYSTEM_NAME}" system)
    endif()
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME "spirv-view-${PROJECT_VERSION}-${system}")
    include(CPack)
endif()
