#include "app/recorders/program_files.hpp"

#include "app/files/disk.hpp"
#include "core/text/encoding.hpp"
#include "core/text/input_error.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"

namespace backtrack::compiled {
namespace {

constexpr std::size_t most_files = 30;

/// A file that cannot be read is left to the compiler, which says why.
TokenizedText parts_of(const std::string& text, Language language) {
  try {
    return tokenize(text, language);
  } catch (const InputError&) {
    return {};
  }
}

/// Java wants a public class in a file of its name, even if that has a bracket too few.
std::string name_of_java_file(std::string_view text) {
  for (const Line& line : split_lines(text)) {
    const std::vector<std::string_view> words = split_words(line.text, " \t{<(");
    const auto keyword = std::ranges::find_first_of(
        words, std::array<std::string_view, 4>{"class", "enum", "interface", "record"});
    if (line.text.starts_with("public ") && words.end() - keyword > 1 &&
        std::ranges::all_of(keyword[1], is_word_character))
      return fmt::format("{}.java", keyword[1]);
  }
  return "Main.java";
}

std::string name_of_first_file(const std::string& text, Language language) {
  if (language != Language::java) return language == Language::c ? "program.c" : "program.cpp";
  const TokenizedText parts = parts_of(text, language);
  const Tokens tokens(parts.tokens);
  const std::size_t keyword = tokens.find("class enum interface record {", tokens.find("public"));
  return tokens[keyword] != "{" && tokens[keyword + 1].is_word()
             ? fmt::format("{}.java", tokens[keyword + 1].text)
             : name_of_java_file(parts.tokens.empty() ? text : "");
}

class FileFinder {
 public:
  FileFinder(const RecordingOrder& order, SourceText first)
      : language_(order.language), own_(full_path(to_path(order.path))), files_{std::move(first)} {}

  std::vector<SourceText> find() && {
    // The list grows meanwhile.
    for (std::size_t done = 0; done < files_.size();) {
      const std::string text = files_[done++].text;
      const TokenizedText parts = parts_of(text, language_);
      if (language_ == Language::java) add_classes(Tokens(parts.tokens));
      for (const std::string_view included : parts.includes) add_header(included);
    }
    return std::move(files_);
  }

 private:
  /// Empty if there is no such file, or it has been looked at.
  std::optional<std::string> read_beside(const std::string& name) {
    const std::filesystem::path path = own_.parent_path() / to_path(name);
    if (!seen_.insert(name).second || files_.size() == most_files || name == files_[0].name ||
        path == own_ || !is_ordinary_file(path))
      return std::nullopt;
    return decode_text(read_file(to_text(path), program::max_source_bytes));
  }

  void add_classes(Tokens tokens) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (tokens[at].is_one_of("class enum interface record"))
        seen_.insert(fmt::format("{}.java", tokens[at + 1].text));
    }
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (!tokens[at].is_word() || tokens.is_member(at) || tokens[at].text[0] > 'Z') continue;
      const std::string name = fmt::format("{}.java", tokens[at].text);
      if (auto text = read_beside(name)) files_.push_back({name, std::move(*text)});
    }
  }

  void add_header(std::string_view included) {
    const std::string name(trimmed(included, "\""));
    if (!included.starts_with('"') || contains_any(name, "/\\")) return;
    std::optional<std::string> header = read_beside(name);
    if (!header) return;
    // A source that is included is compiled with the file that includes it.
    const bool is_source = program::language_of_file(name).has_value();
    files_.push_back({name, std::move(*header), true});
    for (const char* ending : {"c", "cpp", "cc"}) {
      const std::string source = to_text(to_path(name).replace_extension(ending));
      if (is_source || program::language_of_file(source) != language_) continue;
      std::optional<std::string> text = read_beside(source);
      if (text && !Tokens(parts_of(*text, language_).tokens).has("main"))
        files_.push_back({source, std::move(*text)});
    }
  }

  Language language_;
  std::filesystem::path own_;
  std::vector<SourceText> files_;
  std::set<std::string> seen_;
};

}  // namespace

std::vector<SourceText> files_of(const RecordingOrder& order) {
  const std::string text = decode_text(
      order.path.empty() ? order.source : read_file(order.path, program::max_source_bytes));
  if (std::ranges::count(text, '\n') > program::max_source_lines)
    refuse("a program may have {} lines and 1 MB", with_commas(program::max_source_lines));
  SourceText first{name_of_first_file(text, order.language), text};
  if (order.path.empty()) return {std::move(first)};
  return FileFinder(order, std::move(first)).find();
}

}  // namespace backtrack::compiled
