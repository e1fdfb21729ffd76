#pragma once

#include <cstdint>
#include <string>

#include "cli/text/voice.hpp"
#include "durak/proof/format.hpp"

namespace faceup::cli {

// What `prove` and `verify` say of a proof. The position, the rules and the winner are spelled as for
// programs in every language, so that they can be compared with those of `solve --json`.
std::string proof_text(const core::durak::proof::Claim& claim, std::uint64_t positions, std::uint64_t bytes,
                       Voice voice);

}  // namespace faceup::cli
