// Whatever is read as a position prints and reads back, and its moves lead to valid positions.
#include <variant>

#include "durak/notation/print.hpp"
#include "durak/notation/problem_reader.hpp"
#include "durak/notation/validity.hpp"
#include "fuzz.hpp"

namespace faceup::core::durak {
namespace {

void try_input(std::string_view text) {
  LineReader lines(text);
  ProblemReader reader(lines, {});
  reader.assume({kTransferSet});
  while (const auto item = reader.next()) {
    if (const auto* error = std::get_if<InputError>(&*item)) {
      fuzz::check_refusal(*error);
      fuzz::require(error->line() > 0);
      continue;
    }
    const Problem& problem = std::get<Problem>(*item);
    const Rules& rules = problem.rules;
    fuzz::require(!why_impossible(problem.position, rules) &&
                  (problem.position.cards() & problem.gone).empty());
    for (const Language language : kLanguages) {
      const std::string printed =
          annotated_text(problem.position, problem.rules, problem.gone, style_of(language));
      const Problem again = fuzz::must_read([&] { return read_problem(printed, {}); });
      fuzz::require(again.position == problem.position && again.rules == rules && again.gone == problem.gone);
    }
    for (const Move& move : legal_moves(problem.position, rules)) {
      const Position next = play(problem.position, rules, move);
      fuzz::require(outcome(next, rules) || !why_impossible(next, rules));
    }
  }
}

}  // namespace
}  // namespace faceup::core::durak

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return faceup::core::fuzz::run(faceup::core::durak::try_input, data, size);
}
