#include "app/recorders/rewriting/edits.hpp"

namespace backtrack::compiled {

std::string Edits::applied_to(const ParsedFile& file) const {
  std::string text;
  std::string_view rest = file.source.text;
  for (const Token& token : file.tokens()) {
    const auto found = all_.find(&token);
    if (found == all_.end()) continue;
    const auto& [before, instead, after] = found->second;
    const auto start = static_cast<std::size_t>(token.text.data() - rest.data());
    // The spaces keep a hook from joining the words beside it.
    text += fmt::format("{} {} {} {} ", rest.substr(0, start), before,
                        instead ? *instead : token.text, after);
    rest.remove_prefix(start + token.text.size());
  }
  return text.append(rest);
}

}  // namespace backtrack::compiled
