#include "app/recorders/rewriting/rewriting.hpp"

#include "app/recorders/rewriting/entry_point.hpp"
#include "app/recorders/rewriting/memory.hpp"
#include "app/recorders/rewriting/objects.hpp"
#include "app/recorders/rewriting/rewriting_state.hpp"
#include "core/text/lines.hpp"

namespace backtrack::compiled {
namespace {

int lines_in(std::string_view text) {
  return static_cast<int>(split_lines(text.substr(0, text.find_last_not_of(" \t\n") + 1)).size());
}

void rewrite_functions(RewritingState& state, std::span<const SourceText> written) {
  const Outline& outline = state.outline;
  for (int file = 0; file < std::ssize(written); ++file) {
    const int lines = lines_in(written[file].text);
    const bool has_recursion = std::ranges::any_of(
        outline.functions, [&](const Function& it) { return it.file == file && it.is_recursive; });
    if (file > 0 && (!has_recursion || state.lines_before + lines > program::max_source_lines))
      continue;
    for (const Function& function : outline.functions) {
      if (function.file == file) rewrite_function(state, function);
    }
    state.table.watched.push_back(written[file]);
    state.lines_before += lines;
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

/// An exercise may be to write `strlen`, and the runtime must not call that one.
std::string renamings(const Outline& outline) {
  std::string text;
  for (const Function& it : outline.functions) {
    if (it.token->is_one_of("strlen strcmp strchr memcpy memcmp memmove memset abs access"))
      text += fmt::format("#define {0} btl_own_{0}\n", it.name());
  }
  return text;
}

std::string rewritten_c_file(RewritingState& state, const ParsedFile& file) {
  const Outline& outline = state.outline;
  const bool is_first = &file == &outline.files.front();
  if (state.detail == Detail::all) watch_allocations(outline, file, state.edits);
  remove_obstacles(file.tokens(), state.edits);
  const bool is_c = outline.language == Language::c;
  return fmt::format("{}#line 1\n{}\n{}",
                     is_c ? renamings(outline) + declarations_of_struct_readers(outline) : "",
                     state.edits.applied_to(file), is_c && is_first ? struct_readers(outline) : "");
}

}  // namespace

Rewritten rewrite(const Outline& outline, std::span<const SourceText> written, Detail detail) {
  RewritingState state{outline, detail};
  const auto [before, after] = provide_for_judge(outline, state.edits);
  if (detail != Detail::nothing) rewrite_functions(state, written);
  if (detail == Detail::all && outline.language == Language::cpp)
    add_field_methods(outline, state.edits);
  const bool is_java = outline.language == Language::java;
  const bool has_entry_point = outline.files.front().tokens().has(entry_point_name);

  Rewritten rewritten{{written.begin(), written.end()}, {}};
  for (std::size_t i = 0; i < written.size(); ++i) {
    std::string& text = rewritten.files[i].text;
    if (is_java || detail == Detail::nothing) {
      // A compiler's errors should be about the very text that the user wrote.
      if (is_java || has_entry_point) text = state.edits.applied_to(outline.files[i]);
      if (!is_java) text.insert(0, "#line 1\n");
    } else {
      text = rewritten_c_file(state, outline.files[i]);
    }
  }
  std::string& first = rewritten.files.front().text;
  first = before + first + after;
  if (has_entry_point && !is_java)
    first += fmt::format("\nsigned main(void) {{ {}(); return 0; }}\n", entry_point_name);
  rewritten.table = std::move(state.table);
  return rewritten;
}

}  // namespace backtrack::compiled
