#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/operation.hpp"
#include "durak/coach/progress.hpp"

namespace faceup::core::api {

Operation durak_progress();
Operation durak_drill();

// Follows one person through the games that it is given, by the options of either operation.
class Pupil {
 public:
  enum class Purpose : bool { kProgress, kDrill };

  // Throws OptionError.
  Pupil(const Arguments& arguments, Purpose purpose);

  // Reviews his choices in a game, unless the context is stopped. Returns why it is passed over, if he has
  // no hand in it. Throws InputError for a bad one.
  std::optional<InputError> add(const durak::WrittenGame& game, const std::string& source, Context& context);

  [[nodiscard]] const durak::Progress& progress() const { return progress_; }
  [[nodiscard]] const durak::Care& care() const { return care_; }
  // Of the reasons in JSON.
  [[nodiscard]] std::optional<Language> language() const { return language_; }
  [[nodiscard]] int passed_over() const { return given_ - progress_.total().games; }
  // Throws InputError if no game was counted.
  void check_any() const;

  // These come with their reasons.
  [[nodiscard]] std::vector<durak::KindTotal> kinds(Context& context) const;
  [[nodiscard]] durak::Slip explained(durak::Slip slip, Context& context) const;

 private:
  durak::RuleChoice rules_;
  std::optional<std::string> name_;
  std::optional<Language> language_;
  durak::Care care_;
  durak::Progress progress_;
  int given_ = 0;
};

OptionList pupil_options(Pupil::Purpose purpose);

// The fields up to `stretches`.
Json figures_json(const durak::Progress& progress);
Json progress_json(const Pupil& pupil, Context& context);
Json drill_json(const Pupil& pupil, Context& context);

}  // namespace faceup::core::api
