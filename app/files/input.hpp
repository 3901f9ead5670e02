// A text that has been read as the instances of one problem.
#pragma once

#include "app/files/entries.hpp"
#include "core/input/document.hpp"

namespace backtrack {

/// The instances found in one file, example or inline text.
struct Input {
  const Problem* problem;
  std::string origin;  ///< A file's name, for messages. It is empty for inline text.
  Entries entries;
  NamedValues parameters = {};  ///< The parameters that it was read with.
  std::string path = {};        ///< The file, if a command line could name it again.
  bool is_example = false;
  bool is_script = false;  ///< The file is a program's source, which Run reads again from disk.

  /// The entry's fault, after the file and line.
  std::string fault_of(std::size_t entry) const;
  std::string title_of(std::size_t entry) const;
  /// `options` override the presets of the entry's format.
  Settings settings(std::size_t entry, const NamedValues& options = {}) const;
};

/// A fault does not throw. It becomes an invalid entry.
Input parse_input(const Problem& problem, std::string origin, const InstanceText& source);
/// Like `parse_input`, for text that is already decoded and split into rows.
Input parse_document(const Problem& problem, std::string origin, const Document& document,
                     const NamedValues& parameters = {});

/// "puzzles.txt, line 3: cause", leaving out what is unknown.
std::string located(std::string_view origin, int line, std::string_view cause);
std::string located(std::string_view origin, const InputError& error);

}  // namespace backtrack
