faceup_add_test(coach_test SOURCES record_test.cpp counts_test.cpp choices_test.cpp LIBRARIES faceup_core)
