// The wrong solutions of "Fool's Game", and the search for deals that expose them.
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "fit.hpp"
#include "search.hpp"

namespace wrong {
namespace {

constexpr std::string_view kUsage =
    R"(usage: wrong_durak MISTAKE[+MISTAKE] | right   answer the deals on standard input
       wrong_durak list              name the mistakes
       wrong_durak fit               name those that give the answer after each deal on standard input
       wrong_durak apart SEED PACKS  find deals that tell mistakes apart where those on standard input do not
       wrong_durak smallest MISTAKE MOST_CARDS
       wrong_durak search SEED PACKS DEALS_A_MISTAKE [MISTAKE...]   also near the deals on standard input
       wrong_durak laborious SEED DEALS
       wrong_durak needed DEALS_A_MISTAKE   drop the deals on standard input that add nothing)";

std::vector<Mistake> with_blind_spots() {
  std::vector<Mistake> all = mistakes();
  for (const auto& more : {blind_spots(), late_blind_spots()})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

Mistake named(const std::string& name) {
  if (name == kRight.name) return kRight;
  for (const Mistake& mistake : with_blind_spots()) {
    if (mistake.name == name) return mistake;
  }
  throw std::invalid_argument("no mistake is called " + name);
}

Mistake all_named(const std::string& names) {
  const std::size_t plus = names.find('+');
  return plus == std::string::npos ? named(names)
                                   : named(names.substr(0, plus)) + named(names.substr(plus + 1));
}

int place(std::string_view letters, char letter) {
  const std::size_t index = letters.find(letter);
  if (index == std::string_view::npos) throw std::invalid_argument("expected one of " + std::string(letters));
  return static_cast<int>(index);
}

std::optional<WrittenDeal> read_written_deal() {
  int attackers = 0;
  int defenders = 0;
  char trump = 0;
  if (!(std::cin >> attackers >> defenders >> trump)) return std::nullopt;
  if (std::min(attackers, defenders) < 1 || std::max(attackers, defenders) > kHand) {
    throw std::invalid_argument("expected hands of 1 to 6 cards");
  }
  std::vector<Card> cards(attackers + defenders);
  for (Card& card : cards) {
    char rank = 0;
    char suit = 0;
    std::cin >> rank >> suit;
    card = {place(kRanks, rank), place(kSuits, suit)};
  }
  return WrittenDeal{cards, attackers, place(kSuits, trump)};
}

std::optional<Deal> read_deal() {
  const auto written = read_written_deal();
  return written ? std::optional(written->sorted({})) : std::nullopt;
}

void print_fit() {
  std::vector<Reply> replies;
  std::string answer;
  while (const auto deal = read_written_deal()) {
    std::cin >> answer;
    replies.push_back({*deal, answer == "FIRST"});
  }
  if (const auto mistake = Fit(replies).find()) std::cout << mistake->name << '\n';
}

void print_apart(unsigned seed, int packs) {
  std::vector<Deal> deals;
  while (const auto deal = read_deal()) deals.push_back(*deal);
  const auto answers = [&](const Mistake& mistake) {
    std::vector<bool> all;
    all.reserve(deals.size());
    for (const Deal& deal : deals) all.push_back(first_wins(deal, mistake));
    return all;
  };
  std::map<std::vector<bool>, std::vector<Mistake>> alike;
  for (const Mistake& mistake : mistakes()) alike[answers(mistake)].push_back(mistake);
  const std::vector<bool> right = answers(kRight);
  alike.erase(right);
  std::vector<Deal> found;
  for (const auto& [given, group] : alike) {
    std::vector<Pack> exposing;
    for (std::size_t i = 0; i < deals.size(); ++i) {
      if (given[i] != right[i]) exposing.push_back(deals[i].pack);
    }
    Search search(seed, exposing);
    for (auto one = group.begin(); one != group.end(); ++one) {
      for (auto other = group.begin(); other != one; ++other) {
        const auto tells = [&](const Deal& deal) {
          return first_wins(deal, *one) != first_wins(deal, *other);
        };
        if (std::any_of(found.begin(), found.end(), tells)) continue;
        if (const auto deal = search.tell_apart(*one, *other, packs)) {
          found.push_back(*deal);
          std::cout << deal->text() << '\t' << one->name << " from " << other->name << '\n' << std::flush;
        } else {
          std::cerr << "no deal tells " << one->name << " from " << other->name << '\n';
        }
      }
    }
  }
}

// Keeps each deal that exposes a mistake which fewer than `wanted` earlier deals do.
void print_needed(int wanted) {
  const std::vector<Mistake> all = with_blind_spots();
  std::vector<int> exposed(all.size());
  while (const auto deal = read_deal()) {
    const bool right = first_wins(*deal, kRight);
    std::optional<std::size_t> neediest;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (exposed[i] == wanted || first_wins(*deal, all[i]) == right) continue;
      ++exposed[i];
      if (!neediest || exposed[i] < exposed[*neediest]) neediest = i;
    }
    if (neediest) std::cout << deal->text() << '\t' << all[*neediest].name << '\n';
  }
}

void print_search(const std::vector<std::string>& words) {
  std::vector<Mistake> chosen;
  for (std::size_t i = 4; i < words.size(); ++i) chosen.push_back(named(words[i]));
  std::vector<Pack> promising;
  while (const auto deal = read_deal()) promising.push_back(deal->pack);
  Search(std::stoul(words[1]), promising)
      .expose(chosen.empty() ? with_blind_spots() : chosen, std::stoi(words[2]), std::stoul(words[3]),
              [](const Mistake& mistake, const Deal& deal) {
                std::cout << deal.text() << '\t' << mistake.name << '\n' << std::flush;
              });
}

void run(const std::vector<std::string>& words) {
  const auto is = [&](std::string_view command, std::size_t count) {
    return words.size() == count && words[0] == command;
  };
  if (is("list", 1)) {
    for (const Mistake& mistake : mistakes()) std::cout << mistake.name << '\n';
  } else if (is("fit", 1)) {
    print_fit();
  } else if (is("apart", 3)) {
    print_apart(std::stoul(words[1]), std::stoi(words[2]));
  } else if (is("needed", 2)) {
    print_needed(std::stoi(words[1]));
  } else if (is("smallest", 3)) {
    if (const auto deal = smallest(named(words[1]), std::stoi(words[2]))) std::cout << deal->text() << '\n';
  } else if (words.size() >= 4 && words[0] == "search") {
    print_search(words);
  } else if (is("laborious", 3)) {
    Search search(std::stoul(words[1]));
    for (int i = 0; i < std::stoi(words[2]); ++i)
      std::cout << search.laborious(i % 2 == 1, 1000).text() << '\n';
  } else if (words.size() == 1) {
    const Mistake mistake = all_named(words[0]);
    while (const auto deal = read_deal()) std::cout << (first_wins(*deal, mistake) ? "FIRST\n" : "SECOND\n");
  } else {
    throw std::invalid_argument(std::string(kUsage));
  }
}

}  // namespace
}  // namespace wrong

int main(int argc, char** argv) {
  try {
    wrong::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
