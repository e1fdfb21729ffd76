# What `cmake --install` and CPack deliver. The installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS faceup_library EXPORT faceup INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE NOTICES.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/faceup)
if(FACEUP_CLI)
  install(TARGETS faceup_cli)
  install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/faceup PATTERN __pycache__ EXCLUDE)
  install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/faceup)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/faceup)
install(EXPORT faceup NAMESPACE faceup:: FILE faceup-targets.cmake DESTINATION ${package_folder})
# Every release serves the programs that were written for an earlier one.
write_basic_package_version_file(faceup-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/faceup-config.cmake ${PROJECT_BINARY_DIR}/faceup-config-version.cmake
        DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME faceup-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_STRIP_FILES ON)
  include(CPack)
endif()
