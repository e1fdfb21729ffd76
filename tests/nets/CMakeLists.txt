faceup_add_test(nets_test SOURCES kernel_test.cpp LIBRARIES faceup_core)
# As the kernel is compiled for use.
target_compile_options(nets_test PRIVATE -O2)
set_target_properties(nets_test PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
