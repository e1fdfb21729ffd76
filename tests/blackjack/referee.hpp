#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

// Blackjack as docs/rules.md words it, on cards as letters. It shares no code with the library.
namespace referee {

struct House {
  bool casino = true, hit_soft_17 = false, surrender = false;
  int natural_tenths = 15;
  std::size_t reserve = 4;
  bool no_double_after_split = false, resplit_aces = false, insurance = false, no_hole_card = false;
  int least_double = 0;     // if set, only totals from this to 11 double
  std::size_t charlie = 0;  // if set
};

struct Outcome {
  int tenths = 0;  // the gain
  std::size_t end = 0;
  bool voided = false;
  std::vector<std::string> hands{};
  std::string dealer{};
};

// Picks one of the decisions that are allowed.
using Player = std::function<std::string(const std::vector<std::string>& allowed)>;

inline int value(char card) {
  if (card == 'A') return 11;
  return card >= '2' && card <= '9' ? card - '0' : 10;
}

struct Count {
  int total = 0, high_aces = 0;
};

inline Count count(const std::string& cards) {
  Count result{0, static_cast<int>(std::count(cards.begin(), cards.end(), 'A'))};
  for (const char card : cards) result.total += value(card);
  for (; result.total > 21 && result.high_aces > 0; --result.high_aces) result.total -= 10;
  return result;
}

inline int total(const std::string& cards) { return count(cards).total; }

class Round {
 public:
  Round(const std::string& deck, std::size_t start, const House& house) : deck_(deck), house_(house) {
    out_.hands = {{deck.at(start), deck.at(start + 2)}};
    out_.dealer = {deck.at(start + 1)};
    out_.end = start + 3;
    if (!house_.no_hole_card) draw(out_.dealer);
  }

  Outcome play(const Player& player) {
    const bool insured =
        house_.insurance && out_.dealer[0] == 'A' && player({"decline", "insure"}) == "insure";
    const bool mine = house_.casino && total(out_.hands[0]) == 21;
    if (!mine && !dealer_has_natural()) {
      for (std::size_t hand = 0; hand < out_.hands.size(); ++hand) play_hand(hand, player);
    }
    const bool alive =
        !surrendered_ && std::any_of(out_.hands.begin(), out_.hands.end(),
                                     [](const std::string& cards) { return total(cards) <= 21; });
    if (out_.dealer.size() == 1 && !out_.voided && (alive || insured)) draw(out_.dealer);
    const bool to_beat = std::any_of(out_.hands.begin(), out_.hands.end(), [this](const std::string& cards) {
      return total(cards) <= 21 && !is_charlie(cards);
    });
    while (alive && to_beat && !mine && !out_.voided && dealer_draws()) draw(out_.dealer);
    if (out_.voided) return out_;
    out_.tenths = main_gain(mine);
    if (insured) out_.tenths += dealer_has_natural() ? 10 : -5;
    return out_;
  }

 private:
  [[nodiscard]] bool dealer_has_natural() const {
    return house_.casino && out_.dealer.size() == 2 && total(out_.dealer) == 21;
  }

  [[nodiscard]] bool is_charlie(const std::string& cards) const {
    return cards.size() == house_.charlie && total(cards) <= 21;
  }

  [[nodiscard]] int main_gain(bool my_natural) const {
    if (my_natural) return dealer_has_natural() ? 0 : house_.natural_tenths;
    if (surrendered_) return -5;
    int tenths = 0;
    for (std::size_t hand = 0; hand < out_.hands.size(); ++hand) {
      tenths += stakes_[hand] * (dealer_has_natural() ? -1 : result(out_.hands[hand]));
    }
    return tenths;
  }

  void draw(std::string& cards) {
    if (out_.end == deck_.size()) {
      out_.voided = true;
    } else {
      cards += deck_[out_.end++];
    }
  }

  [[nodiscard]] bool dealer_draws() const {
    const Count dealer = count(out_.dealer);
    return dealer.total < 17 || (dealer.total == 17 && dealer.high_aces > 0 && house_.hit_soft_17);
  }

  [[nodiscard]] int result(const std::string& cards) const {
    if (is_charlie(cards)) return 1;
    const int mine = total(cards), dealer = total(out_.dealer);
    if (mine > 21 || (dealer <= 21 && dealer > mine)) return -1;
    return mine == dealer && house_.casino ? 0 : 1;
  }

  [[nodiscard]] std::vector<std::string> allowed(const std::string& cards) const {
    const bool was_split = out_.hands.size() > 1;
    if (was_split && cards == "AA" && house_.resplit_aces && out_.hands.size() < 4) return {"stand", "split"};
    if (total(cards) > (house_.casino ? 20 : 21) || (was_split && cards[0] == 'A')) return {};
    if (is_charlie(cards)) return {};
    std::vector<std::string> decisions{"stand", "hit"};
    if (!house_.casino || cards.size() > 2) return decisions;
    const bool total_fits =
        house_.least_double == 0 || (total(cards) >= house_.least_double && total(cards) <= 11);
    if (total_fits && (!was_split || !house_.no_double_after_split)) decisions.emplace_back("double");
    if (value(cards[0]) == value(cards[1]) && out_.hands.size() < 4) decisions.emplace_back("split");
    if (house_.surrender && !was_split) decisions.emplace_back("surrender");
    return decisions;
  }

  void play_hand(std::size_t hand, const Player& player) {
    while (!out_.voided) {
      std::string& cards = out_.hands[hand];
      if (cards.size() == 1) {
        draw(cards);
        continue;
      }
      const std::vector<std::string> decisions = allowed(cards);
      if (decisions.empty()) return;
      const std::string decision = player(decisions);
      if (std::count(decisions.begin(), decisions.end(), decision) == 0) {
        throw std::logic_error(decision + " is not allowed");
      }
      if (decision == "split") {
        const std::string second = cards.substr(1);
        cards.pop_back();
        out_.hands.insert(out_.hands.begin() + static_cast<std::ptrdiff_t>(hand) + 1, second);
        continue;
      }
      surrendered_ = decision == "surrender";
      if (decision == "double") stakes_[hand] = 20;
      if (decision == "hit" || decision == "double") draw(cards);
      if (decision != "hit") return;
    }
  }

  const std::string& deck_;
  House house_;
  Outcome out_;
  std::vector<int> stakes_{10, 10, 10, 10};
  bool surrendered_ = false;
};

struct Trial {
  Outcome outcome;
  std::vector<std::string> decisions;
};

// The shoe must finish the play, unless that is to stand on the first two cards.
inline bool is_allowed(const Outcome& outcome, const std::vector<std::string>& decisions) {
  const auto moves_no_card = [](const std::string& decision) {
    return decision == "stand" || decision == "insure" || decision == "decline";
  };
  return !outcome.voided || std::all_of(decisions.begin(), decisions.end(), moves_no_card);
}

// Every way to play one round, found by counting through the decisions like an odometer.
inline std::vector<Trial> all_plays(const std::string& deck, std::size_t start, const House& house) {
  std::vector<Trial> trials;
  std::vector<std::size_t> picks;
  do {
    std::vector<std::size_t> options;
    Trial& trial = trials.emplace_back();
    trial.outcome = Round(deck, start, house).play([&](const std::vector<std::string>& allowed) {
      if (picks.size() == options.size()) picks.push_back(0);
      trial.decisions.push_back(allowed[picks[options.size()]]);
      options.push_back(allowed.size());
      return trial.decisions.back();
    });
    while (!picks.empty() && ++picks.back() == options[picks.size() - 1]) picks.pop_back();
  } while (!picks.empty());
  return trials;
}

inline std::vector<Trial> plays_in_shoe(const std::string& deck, std::size_t start, const House& house) {
  std::vector<Trial> trials = all_plays(deck, start, house);
  std::erase_if(trials, [](const Trial& trial) { return !is_allowed(trial.outcome, trial.decisions); });
  return trials;
}

// The value in tenths of the shoe from each card on, by trying every play of every round.
inline std::vector<int> worths(const std::string& deck, const House& house) {
  std::vector<int> worth(deck.size() + 1);
  for (std::size_t left = house.reserve; left <= deck.size(); ++left) {
    int& best = worth[deck.size() - left] = INT32_MIN;
    for (const Trial& trial : plays_in_shoe(deck, deck.size() - left, house)) {
      best = std::max(best, trial.outcome.tenths + worth[trial.outcome.end]);
    }
  }
  return worth;
}

}  // namespace referee
