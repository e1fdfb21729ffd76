#include "api/durak/proofs.hpp"

#include <random>
#include <utility>
#include <websocketpp/base64/base64.hpp>

#include "api/bounds.hpp"
#include "api/durak/inputs.hpp"
#include "api/durak/parts.hpp"
#include "durak/notation/print.hpp"
#include "messages/help_summaries.hpp"
#include "messages/operations.hpp"

namespace faceup::core::api {
namespace {

namespace proof = durak::proof;

constexpr Option kProof{"proof", "BASE64", "The bytes of a proof file"};

Json claim_json(const proof::Claim& claim, std::uint64_t positions) {
  return heading_json(claim.position, claim.rules)
      .add("winner", word_for(claim.winner))
      .add("positions", positions);
}

Answer answer_prove(const Arguments& arguments, Context& context) {
  const engine::Limits limits = read_limits(arguments);
  const durak::Proof found = prove(read_problem(arguments), limits, context);
  const bool complete = found.state == durak::Proof::State::kComplete;
  Json json = claim_json(found.claim, found.positions);
  json.add("complete", complete);
  if (complete) {
    json.add("bytes", found.bytes.size()).add("proof", websocketpp::base64_encode(found.bytes));
  } else {
    const Message reason = why_unfinished(found, context);
    json.add("reason", reason.english()).add("code", reason.code());
  }
  return {std::move(json), status_of(complete)};
}

Answer answer_verify(const Arguments& arguments, Context& context) {
  // Many encoders add line ends. The decoder stops at any other stray character, which then shows in the
  // size.
  std::string digits(arguments.required(kProof));
  std::erase_if(digits, [](char digit) { return digit == '\r' || digit == '\n'; });
  digits.erase(digits.find_last_not_of('=') + 1);
  const std::string bytes = websocketpp::base64_decode(digits);
  if ((4 * bytes.size() + 2) / 3 != digits.size()) arguments.refuse(kProof, msg::bytes_in_base64());
  try {
    const std::optional<proof::Verified> verified = verify(bytes, context);
    if (!verified) return {Json::object().add("holds", Json()), Status::kUnknown};
    return {
        claim_json(verified->claim, verified->positions).add("bytes", verified->bytes).add("holds", true)};
  } catch (const proof::Rejected& fault) {
    return {
        Json::object().add("holds", false).add("reason", fault.what()).add("code", fault.message().code()),
        Status::kRejected};
  }
}

}  // namespace

durak::Proof prove(const durak::Problem& problem, const engine::Limits& limits, Context& context) {
  // The search can forget and redo, and the proof cannot, so the proof gets most of the memory.
  const std::size_t search_bytes = context.memory_bytes() / 4;
  context.drop_solver();
  durak::Solver solver(search_bytes, context.crew());
  durak::Budget budget = context.budget(limits);
  return durak::prove(solver, problem.position, problem.rules, budget, context.memory_bytes() - search_bytes);
}

Message why_unfinished(const durak::Proof& proof, const Context& context) {
  constexpr int kMiBShift = 20;
  if (proof.state == durak::Proof::State::kOutOfBudget) return msg::proof_out_of_budget(proof.positions);
  return msg::proof_out_of_memory(context.memory_bytes() >> kMiBShift, proof.positions);
}

proof::Verified verify(ByteSource source) { return proof::verify(std::move(source), std::random_device()()); }

std::optional<proof::Verified> verify(std::string_view proof, Context& context) {
  struct Stopped {};
  std::size_t offset = 0;
  const auto read = [&](char* buffer, std::size_t size) {
    context.set_items(offset, proof.size());
    if (!context.may_go_on()) throw Stopped();
    const std::size_t count = proof.copy(buffer, size, offset);
    offset += count;
    return count;
  };
  try {
    return verify(read);
  } catch (const Stopped&) {
    return std::nullopt;
  }
}

Operation durak_prove() {
  return {.name = "durak.prove",
          .summary = msg::summary_durak_prove,
          .input = kPosition,
          .options = durak_rule_options() + limit_options(),
          .run = answer_prove};
}

Operation durak_verify() {
  return {
      .name = "durak.verify", .summary = msg::summary_durak_verify, .input = kProof, .run = answer_verify};
}

}  // namespace faceup::core::api
