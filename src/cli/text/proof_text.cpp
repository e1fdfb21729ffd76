#include "cli/text/proof_text.hpp"

#include "durak/notation/print.hpp"
#include "messages/proof_summary.hpp"

namespace faceup::cli {

std::string proof_text(const core::durak::proof::Claim& claim, std::uint64_t positions, std::uint64_t bytes,
                       Voice voice) {
  // The label stands for "--rules".
  const std::string options = options_text(claim.rules);
  return voice.line(core::msg::proof_summary(to_text(claim.position), options.substr(options.find(' ') + 1),
                                             word_for(claim.winner), positions, bytes));
}

}  // namespace faceup::cli
