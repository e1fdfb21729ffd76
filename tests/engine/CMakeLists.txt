faceup_add_test(engine_test SOURCES engine_test.cpp machine_test.cpp time_sharing_test.cpp LIBRARIES faceup_engine)
