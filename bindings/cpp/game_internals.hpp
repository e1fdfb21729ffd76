#pragma once

#include <memory>
#include <utility>

#include "api/games/views.hpp"
#include "cpp/internals.hpp"
#include "faceup/durak_game.hpp"

// The way between the public classes of whole games and their data.
namespace faceup::durak {

struct View::Data {
  core::api::Mover mover;
};

struct Game::Data {
  inner::Game game;
};

struct GameInternals {
  static Game make_game(inner::Game game) {
    return Game(std::make_unique<Game::Data>(Game::Data{std::move(game)}));
  }

  template <class Public>
  static const auto& of(const Public& value) {
    return *value.data_;
  }

  template <class Public, class... Parts>
  static Public make(Parts&&... parts) {
    using Data = typename Public::Data;
    return Public(std::make_shared<const Data>(Data{std::forward<Parts>(parts)...}));
  }
};

}  // namespace faceup::durak
