// What determines a run, and the input that it was read from.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/runs/entries.hpp"
#include "core/catalog/problem.hpp"
#include "core/search/guided/script.hpp"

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

  bool operator==(const Setup&) const = default;
  [[nodiscard]] std::unique_ptr<Search> start() const;
  [[nodiscard]] bool is_altered() const { return mistake != nullptr || script != nullptr; }
  /// Why this instance cannot be searched with those settings, if it cannot.
  [[nodiscard]] std::optional<Objection> objection_to(const Settings& other) const {
    return problem->objection(*instance, other);
  }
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
  Entries entries;
  NamedValues parameters = {};  ///< With which it was read.
  std::string path = {};        ///< The file, if a command line could name it again.
  bool is_example = false;
  bool is_script = false;  ///< The file is Python, which Run takes as it is by then.

  /// The entry's fault, after the file and line.
  [[nodiscard]] std::string fault_of(std::size_t entry) const;
  [[nodiscard]] std::string title_of(std::size_t entry) const;
  /// `options` override the presets of the entry's format.
  [[nodiscard]] Settings settings(std::size_t entry, const NamedValues& options = {}) const;
};

/// One way to take a text that was opened or pasted.
struct Reading {
  std::shared_ptr<Input> input;
  std::string difference = {};  ///< From its problem's other readings: "line 1 as their count".
};

/// Throws `InputError` if the entry is invalid.
Setup setup_of(const std::shared_ptr<const Input>& input, std::size_t entry,
               const NamedValues& options = {});

/// "puzzles.txt, line 3: cause", leaving out what is unknown.
std::string located(std::string_view origin, int line, std::string_view cause);

Input parse_input(const Problem& problem, std::string origin, const InstanceText& source);
/// The same for text that has been decoded and recognised.
Input parse_document(const Problem& problem, std::string origin, const Document& document,
                     const NamedValues& parameters = {});

}  // namespace backtrack
