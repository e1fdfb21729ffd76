# What fits the weights of the search's estimates: see scripts/fit.
add_library(faceup_fitting STATIC fit/course.cpp fit/deals.cpp fit/writer.cpp)
target_include_directories(faceup_fitting PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(faceup_fitting PUBLIC faceup_core Threads::Threads)
faceup_target_options(faceup_fitting)

add_executable(faceup_fit fit/main.cpp)
target_link_libraries(faceup_fit PRIVATE faceup_fitting)
faceup_target_options(faceup_fit)

# What trains the player of whole games: see scripts/train.
add_library(faceup_training STATIC train/school.cpp train/self_play.cpp train/writer.cpp)
target_include_directories(faceup_training PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(faceup_training PUBLIC faceup_core Threads::Threads)
faceup_target_options(faceup_training)
target_compile_options(faceup_training PRIVATE -ffast-math)

add_executable(faceup_train train/main.cpp)
target_link_libraries(faceup_train PRIVATE faceup_training)
# This flushes tiny numbers to zero, which would otherwise slow the optimiser down many times.
target_link_options(faceup_train PRIVATE -ffast-math)
faceup_target_options(faceup_train)
