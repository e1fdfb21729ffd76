# These see the public headers and the shared library alone, as a user does.
faceup_add_test(library_test SOURCES cpp_test.cpp c_test.cpp call_test.cpp LIBRARIES faceup::faceup)
faceup_add_test(library_threads_test SOURCES threads_test.cpp LIBRARIES faceup::faceup Threads::Threads)
faceup_add_test(library_game_test SOURCES game_test.cpp hosting_test.cpp LIBRARIES faceup::faceup)
