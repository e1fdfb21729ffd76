#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "durak/search/assumptions.hpp"
#include "durak/search/busy_nodes.hpp"
#include "durak/search/model/network.hpp"
#include "durak/search/node.hpp"
#include "durak/search/node_table.hpp"
#include "durak/search/numbers.hpp"

namespace faceup::core::durak::search {

// A node that a player can move to.
struct Option {
  Node node;
  bool same_mover = true;  // that player is to move there too
};

struct Choice {
  Numbers numbers;        // for the player who chooses
  std::size_t index = 0;  // the option that wins, if one does
};

// One thread's depth-first proof-number search (Nagai's df-pn, with Pawlewicz and Lew's 1 + epsilon).
// It writes to itself at every node, so it shares no cache line with another thread's.
class alignas(128) Search {
 public:
  // Is told the nodes and the stores since its last call, and returns how many nodes to search before
  // the next; 0 stops the search, which leaves its work in the table.
  using Checkpoint = std::function<std::uint64_t(std::uint64_t nodes, std::uint64_t stores)>;

  Search(NodeTable& table, std::size_t cycle_bytes) : table_(table), assumptions_(cycle_bytes) {}

  // Searches until one of the options is shown to win, or all to lose, or the checkpoint stops it.
  // With `busy`, other threads search the same options; it also stops when they have overtaken it.
  Choice choose(std::span<const Option> options, const Setting& setting, const StockNames& names,
                const Checkpoint& checkpoint, BusyNodes* busy = nullptr);

  // The weights must last as long as they are searched with.
  void estimate_with(const model::Weights<model::Large>& large) { large_ = &large; }

 private:
  struct Child {
    Node node;
    Key key;
    Numbers numbers;  // for the parent's player
    std::uint32_t hash = 0;
    bool same_mover = true;
    bool keyed = true;
    bool seen = false;  // the numbers come from the table or a search, not from an estimate
  };

  // What is known of a node from its children.
  struct Frame {
    std::size_t begin = 0;  // the unsolved children run from here to the top of the stack
    float lost_size = 1;    // the node itself and the proofs of the moves that lose
    float won_size = 0;     // the same for a move that wins, if one does
    Assumptions::Index leans_on = Assumptions::kNone;
  };

  void explore(std::size_t index, Numbers limit, Frame& parent);
  void expand(const Child& self, Frame& frame);
  Cards prove_quickly(const Child& self, Frame& frame);
  bool add_child(const Node& node, bool same_mover, Frame& frame);
  [[nodiscard]] bool may_be_known(const Node& node) const;
  void recall_children(Frame& frame, bool revisited);
  void estimate_children(const Frame& frame, bool with_care);
  bool recall(Child& child, Frame& frame);
  void retire(std::size_t index, Frame& frame);
  Numbers pursue(Frame& frame, Numbers limit);
  [[nodiscard]] std::size_t least_busy(const Frame& frame, Numbers numbers) const;
  bool settle_assumptions(Assumptions::Index mark, bool prover_fails, const Frame& frame);
  void check_in();

  NodeTable& table_;
  const model::Weights<model::Large>* large_ = &model::shipped<model::Large>();
  Assumptions assumptions_;
  std::vector<Child> stack_;
  std::size_t top_ = 0;
  Node winning_child_;  // of the last node that was won
  Setting setting_;
  StockNames stock_names_{};
  BusyNodes* busy_ = nullptr;
  std::vector<std::size_t> entered_;  // the children on the path that this thread has marked as busy
  const Checkpoint* checkpoint_ = nullptr;
  std::uint64_t nodes_ = 0, reported_nodes_ = 0, next_check_ = 0, stores_ = 0;
  bool stopped_ = false;
};

}  // namespace faceup::core::durak::search
