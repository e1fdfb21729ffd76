faceup_add_test(play_test SOURCES game_test.cpp state_test.cpp habits_test.cpp player_test.cpp sampler_test.cpp LIBRARIES faceup_api faceup_test_support)
faceup_add_test(sharing_test SOURCES threads_test.cpp LIBRARIES faceup_api faceup_test_support)
if(NOT FACEUP_SANITIZE)  # which has its own `new`
  faceup_add_test(rollout_test SOURCES rollout_test.cpp LIBRARIES faceup_core)
endif()
faceup_add_test(train_test SOURCES course_test.cpp train_test.cpp LIBRARIES faceup_training)
faceup_add_test(learning_test SOURCES learning_test.cpp LIBRARIES faceup_training)
# As in the trainer, this flushes tiny numbers to zero.
target_link_options(learning_test PRIVATE -ffast-math)
