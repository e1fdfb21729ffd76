#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

// The pages of --help. CLI11's own would not do: it has English words, and pads its columns by bytes.
namespace faceup::cli {

std::string top_help(const std::vector<Command>& commands, core::Language language);
std::string game_help(const Game& game, const std::vector<Command>& commands, core::Language language);
std::string command_help(const Command& command, core::Language language);

}  // namespace faceup::cli
