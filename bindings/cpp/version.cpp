#include "engine/processor.hpp"
#include "faceup/faceup.hpp"

const char* faceup::version() { return FACEUP_VERSION; }

const char* faceup::why_processor_is_too_old() { return core::engine::why_processor_is_too_old(); }
