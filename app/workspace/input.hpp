// From what the user names (a file, standard input, an example or inline text) to runs.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/problems/problem.hpp"
#include "core/search/script.hpp"

namespace backtrack {

struct Input;

/// All that determines a run.
struct Setup {
  const Problem* problem;
  std::shared_ptr<const Instance> instance;
  Settings settings;
  std::string title;
  std::shared_ptr<const Input> source = {};  ///< What the instance was read from, if anything.
  std::size_t entry = 0;                     ///< Its place there.

  // At most one of these takes the place of the problem's own search.
  const Mistake* mistake = nullptr;
  std::shared_ptr<const Script> script = {};

  [[nodiscard]] std::unique_ptr<Search> start() const;
  [[nodiscard]] bool is_altered() const { return mistake != nullptr || script != nullptr; }
  /// With the problem's own search.
  [[nodiscard]] Setup unaltered() const {
    return {problem, instance, settings, title, source, entry};
  }
  /// "N-Queens: 4 queens"
  [[nodiscard]] std::string full_title() const;
};

/// The instances found in one input.
struct Input {
  const Problem* problem;
  std::string origin;  ///< For messages: a file's name. Empty for inline text.
  std::vector<Entry> entries;
  std::string path = {};    ///< The file, if a command line could name it again...
  Choices parameters = {};  ///< ...with these flags.

  /// The entry's fault, after the file and line.
  [[nodiscard]] std::string fault_of(std::size_t entry) const;
  [[nodiscard]] std::string title_of(std::size_t entry) const;
  /// `options` override the presets of the entry's format.
  [[nodiscard]] Settings settings(std::size_t entry, const Choices& options = {}) const;
};

/// Throws `InputError` if the entry is invalid.
Setup setup_of(const std::shared_ptr<const Input>& input, std::size_t entry,
               const Choices& options = {});

/// "puzzles.txt, line 3: cause", leaving out what is unknown.
std::string located(std::string_view origin, int line, std::string_view cause);

Input parse_input(const Problem& problem, std::string origin, const InstanceText& source);
/// `argument` is a file, "-" for standard input, "example:NAME", or the input itself.
Input load_input(const Problem& problem, const std::string& argument,
                 const Choices& parameters = {});
/// Some value for each required parameter, to find out whether the rest of an input is sound.
Choices stand_in_parameters(const Problem& problem);
/// The problems that the bytes could be meant for: those whose own form they have, or else all,
/// the likelier first.
std::vector<const Problem*> likely_problems(const std::string& bytes);
Setup example_setup(std::string_view problem, std::string_view example,
                    const Choices& options = {});

}  // namespace backtrack
