#include "app/recorders/rewriting/rewriting.hpp"

#include "app/recorders/rewriting/entry_point.hpp"
#include "app/recorders/rewriting/function_rewriter.hpp"
#include "app/recorders/rewriting/memory.hpp"
#include "app/recorders/rewriting/objects.hpp"
#include "core/text/lines.hpp"

namespace backtrack::compiled {
namespace {

int lines_in(std::string_view text) {
  return static_cast<int>(split_lines(text.substr(0, text.find_last_not_of(" \t\n") + 1)).size());
}

void rewrite_functions(Rewriting& whole, const SourceText& first_file) {
  const Outline& outline = whole.outline;
  int lines_before = 0;
  for (int file = 0; file < std::ssize(outline.files); ++file) {
    const SourceText& source = file == 0 ? first_file : outline.files[file].source;
    const bool has_recursion = std::ranges::any_of(
        outline.functions, [&](const Function& it) { return it.file == file && it.is_recursive; });
    if (file > 0 &&
        (!has_recursion || lines_before + lines_in(source.text) > program::max_source_lines))
      continue;
    for (const Function& function : outline.functions) {
      if (function.file == file) rewrite_function(whole, function, lines_before);
    }
    whole.table.watched.push_back(source);
    lines_before += lines_in(source.text);
  }
}

/// The runtime counts what `stdout` has taken, and needs the address of every variable.
void remove_obstacles(Tokens tokens, Edits& edits) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "sync_with_stdio" && tokens[at + 3] == ")")
      edits.replace(tokens[at + 2], "true");
    if (tokens[at] == "register") edits.replace(tokens[at], "");
  }
}

}  // namespace

Rewritten rewrite(const Outline& outline, const SourceText& first_file, Detail detail) {
  Rewriting whole{outline, detail};
  const auto [before, after] = provide_for_judge(outline, whole.edits);
  if (detail != Detail::nothing) rewrite_functions(whole, first_file);
  if (detail == Detail::all && outline.language == Language::cpp)
    add_field_methods(outline, whole.edits);
  const bool reads_structs = detail != Detail::nothing && outline.language == Language::c;
  const bool has_entry_point = outline.files.front().tokens().has(entry_point_name);

  Rewritten rewritten{{}, std::move(whole.table)};
  for (const ParsedFile& file : outline.files) {
    const bool is_first = rewritten.files.empty();
    std::string head = is_first ? before : "";
    std::string tail = is_first ? after : "";
    if (outline.language != Language::java) {
      if (detail == Detail::all) watch_allocations(outline, file, whole.edits);
      if (detail != Detail::nothing) remove_obstacles(file.tokens(), whole.edits);
      head += (reads_structs ? declarations_of_struct_readers(outline) : "") + "#line 1\n";
      if (is_first && reads_structs) tail += "\n" + struct_readers(outline);
      if (is_first && has_entry_point)
        tail += fmt::format("signed main(void) {{ {}(); return 0; }}\n", entry_point_name);
    }
    rewritten.files.push_back(
        {file.source.name, fmt::format("{}{}{}", head, whole.edits.applied_to(file), tail)});
  }
  return rewritten;
}

}  // namespace backtrack::compiled
