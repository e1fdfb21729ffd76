#pragma once

#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

// What the tools' programs share.
namespace faceup::tools {

// Reads the arguments of `app`, does the `work`, and returns the exit status.
template <class Work>
int run(CLI::App& app, int argc, char** argv, const Work& work) {
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  work();
  return 0;
}

inline int fail(const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}

}  // namespace faceup::tools
