#include "app/files/model_file.hpp"

#include <algorithm>
#include <set>

#include "app/files/disk.hpp"
#include "core/catalog/catalog.hpp"
#include "core/problems/csp/csp.hpp"
#include "core/problems/csp/input/data_files.hpp"
#include "core/problems/csp/input/includes.hpp"
#include "core/problems/csp/input/syntax.hpp"
#include "core/reading/entry.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

struct FileLine {
  std::string file;
  int line = 0;
};

/// Copies a model into one text, and remembers where each part of that came from.
class Includer {
 public:
  std::string text;

  /// Throws `InputError` with a line of `text`.
  void read(const std::string& path, std::string_view bytes) {
    std::error_code error;
    const std::filesystem::path file = canonical(to_path(path), error);
    shown_folder_ = to_path(path).parent_path();
    folder_ = file.parent_path();
    add_file(file, path, bytes, 0);
  }

  void add_data(const std::string& path) {
    if (!csp::includes_of(text).ends_with_semicolon) add_text("\n;");
    add_text(
        fmt::format("\n% This is the data of {}.\n", in_quotes(to_text(to_path(path).filename()))));
    parts_[line_] = {path, 1};
    at_line(line_, [&] { add_text(decode_text(read_file(path, csp::max_model_bytes))); });
  }

  FileLine origin_of(int line) const {
    const auto part = std::prev(parts_.upper_bound(std::max(line, 1)));
    return {part->second.file, line > 0 ? part->second.line + line - part->first : 0};
  }

 private:
  void add_text(std::string_view more) {
    text += more;
    line_ += static_cast<int>(std::ranges::count(more, '\n'));
  }

  /// Empty unless it is a file within the model's folder, wherever its links and `..` lead.
  std::filesystem::path find(const std::filesystem::path& path) const {
    std::error_code error;
    std::filesystem::path file = canonical(path, error);
    const bool is_within =
        !folder_.empty() && std::ranges::mismatch(folder_, file).in1 == folder_.end();
    return is_within && is_ordinary_file(file) ? file : std::filesystem::path();
  }

  /// The parser refuses an `include` that is left in the text, unless it is of MiniZinc's library.
  void add_file(const std::filesystem::path& file, const std::string& shown, std::string_view bytes,
                int depth) {
    included_.insert(file);
    parts_[line_] = {shown, 1};
    std::string own;
    csp::Includes includes;
    try {
      own = decode_text(bytes);
      includes = csp::includes_of(own);
    } catch (const InputError& error) {
      const int line = error.line() > 0 || depth > 0 ? line_ + std::max(error.line() - 1, 0) : 0;
      add_text(own);
      throw InputError(error.what(), line);
    }
    std::size_t copied = 0;
    for (const csp::Include& include : includes.items) {
      const std::filesystem::path found = find(file.parent_path() / to_path(include.name));
      if (found.empty()) continue;
      add_text(std::string_view(own).substr(copied, include.begin - copied));
      add_included(found, depth + 1);
      parts_[line_] = {shown, include.last_line};
      copied = include.end;
    }
    add_text(std::string_view(own).substr(copied));
    if (depth > 0 && !includes.ends_with_semicolon) add_text("\n;");
  }

  /// As in MiniZinc, a file counts once, however often it is included.
  void add_included(const std::filesystem::path& file, int depth) {
    const std::filesystem::path name = file.lexically_relative(folder_);
    if (included_.contains(file)) return add_text("\n");
    if (depth > csp::max_nesting)
      refuse_line(line_, "includes are nested more than {} deep", csp::max_nesting);
    std::error_code error;
    if (text.size() + file_size(file, error) > csp::max_model_bytes)
      refuse_line(line_, "a model may have 1 MB, with the files that it includes");
    const std::string bytes = read_file(to_text(file));
    add_text(fmt::format("% The file {} begins.\n", in_quotes(to_text(name))));
    add_file(file, to_text(shown_folder_ / name), bytes, depth);
    if (!text.ends_with('\n')) add_text("\n");
    add_text(fmt::format("% The file {} ends.\n", in_quotes(to_text(name))));
  }

  std::filesystem::path folder_;
  std::filesystem::path shown_folder_;  ///< As the user wrote it.
  std::set<std::filesystem::path> included_;
  std::map<int, FileLine> parts_;  ///< The key is the line of `text` on which the part begins.
  int line_ = 1;
};

/// "cakes.mzn with pantry.dzn"
std::string title_for(const std::string& model, std::span<const std::string> data) {
  std::vector<std::string> names;
  for (const std::string& path : data) names.push_back(to_text(to_path(path).filename()));
  return printable(fmt::format("{}{}with {}", to_text(to_path(model).filename()),
                               model.empty() ? "" : " ", joined(names, ", ")));
}

}  // namespace

ModelFile read_model_file(const std::string& path, std::string_view bytes,
                          const NamedValues& parameters, std::span<const std::string> data) {
  const Problem& problem = require_problem("csp");
  Includer includer;
  bool is_whole = false;
  Entry entry = read_entry(0, [&](Entry& read) {
    includer.read(path, bytes);
    for (const std::string& file : data) includer.add_data(file);
    is_whole = true;
    read = read_first(problem, {includer.text, parameters});
  });
  const auto [file, line] = includer.origin_of(entry.line);
  entry.line = line;
  if (!data.empty()) entry.name = title_for(path, data);
  ModelFile model{is_whole ? std::move(includer.text) : std::string(bytes),
                  {&problem, file, Entries(problem), parameters}};
  model.input.entries.add(std::move(entry));
  return model;
}

bool is_data_file(std::string_view path) { return lowercase(path).ends_with(".dzn"); }

bool lacks_data(const Entry& model) { return contains(model.fault, csp::ask_for_data); }

ModelFile with_new_data(std::string model, std::span<const std::string> data) {
  for (const std::string& path : data)
    model = csp::without_values_of(decode_text(read_file(path, csp::max_model_bytes)), model);
  return read_model_file("", model, {}, data);
}

bool has_includes(const Problem& problem) { return problem.name == "csp"; }

bool is_model(std::string_view path, std::string_view text) {
  return lowercase(path).ends_with(".mzn") || csp::is_model_text(text);
}

}  // namespace backtrack
