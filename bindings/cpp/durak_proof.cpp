#include "faceup/durak_proof.hpp"

#include <utility>

#include "api/durak/proofs.hpp"
#include "cpp/arguments.hpp"
#include "cpp/internals.hpp"
#include "cpp/tables.hpp"

namespace faceup::durak {

namespace api = core::api;

struct Proof::Data {
  inner::proof::Claim claim;
  std::uint64_t positions;
  std::string bytes;
};

Proof Internals::make(const inner::proof::Claim& claim, std::uint64_t positions, std::string bytes) {
  return Proof(std::make_shared<const Proof::Data>(Proof::Data{claim, positions, std::move(bytes)}));
}

Proof::Proof(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Position Proof::position() const { return Internals::make(data_->claim.position, data_->claim.rules); }
Winner Proof::winner() const { return static_cast<Winner>(data_->claim.winner); }
std::uint64_t Proof::positions() const { return data_->positions; }
const std::string& Proof::bytes() const { return data_->bytes; }

std::optional<Proof> Solver::prove(const Position& position, const Limits& limits) {
  return bindings::with_public_errors([&]() -> std::optional<Proof> {
    inner::Proof proof =
        api::prove(unfinished(position), checked(limits), tables_->shared(watcher_of(limits)));
    if (proof.state != inner::Proof::State::kComplete) return std::nullopt;
    return Internals::make(proof.claim, proof.positions, std::move(proof.bytes));
  });
}

Proof verify(std::string bytes) {
  return bindings::with_public_errors([&] {
    try {
      api::Context unwatched(0);
      const inner::proof::Verified verified = api::verify(bytes, unwatched).value();
      return Internals::make(verified.claim, verified.positions, std::move(bytes));
    } catch (const inner::proof::Rejected& fault) {
      throw ProofRejected(fault.what());
    }
  });
}

}  // namespace faceup::durak
