faceup_add_test(solver_test SOURCES solver_test.cpp LIBRARIES faceup_test_support)
faceup_add_test(search_parts_test SOURCES shortcuts_test.cpp table_test.cpp model_test.cpp fit_test.cpp
                LIBRARIES faceup_test_support faceup_fitting)
faceup_add_test(crew_test SOURCES crew_test.cpp tutor_test.cpp LIBRARIES faceup_test_support faceup_engine)
faceup_add_test(stock_test SOURCES stock_test.cpp LIBRARIES faceup_test_support)
