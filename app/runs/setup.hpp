// A setup is all that determines a run: the problem, the instance and the options.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/files/input.hpp"
#include "core/catalog/problem.hpp"
#include "core/search/guided/script.hpp"

namespace backtrack {

struct Setup {
  const Problem* problem;
  std::shared_ptr<const Instance> instance;
  Settings settings;
  std::string title;
  std::shared_ptr<const Input> source = {};  ///< What the instance was read from, if anything.
  std::size_t entry = 0;                     ///< The instance's index in `source`.

  // At most one of these takes the place of the problem's own search.
  const Mistake* mistake = nullptr;
  std::shared_ptr<const Script> script = {};

  bool operator==(const Setup&) const = default;
  std::unique_ptr<Search> start() const;
  /// How the window counts rows and columns, unless code is on show.
  Numbering numbering() const { return counting_from(is_trace() ? script->base : 1); }
  /// Like `start`, but with that numbering.
  std::unique_ptr<Search> start_on_screen() const;
  bool is_altered() const { return mistake != nullptr || script != nullptr; }
  bool is_trace() const { return script && script->is_trace(); }
  /// Why this instance cannot be searched with those settings, if it cannot.
  std::optional<Objection> objection_to(const Settings& other) const {
    return problem->objection(*instance, other);
  }
  /// The same setup without a mistake or a script.
  Setup unaltered() const { return {problem, instance, settings, title, source, entry}; }
  /// "N-Queens: 4 queens"
  std::string full_title() const;
};

/// Throws `InputError` if the entry is invalid.
Setup setup_of(const std::shared_ptr<const Input>& input, std::size_t entry,
               const NamedValues& options = {});

/// A shipped example, with `options` on top of its own.
Setup example_setup(std::string_view problem, std::string_view example,
                    const NamedValues& options = {});
/// The three panes that a newcomer sees.
std::vector<Setup> opening_setups();

}  // namespace backtrack
