#include "core/problems/program/answer/verdict.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "core/text/lines.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"

namespace backtrack::program {
namespace {

/// A value in an answer. Two are equal if their keys are.
struct AnswerPart {
  std::string key;
  std::string_view text;
  std::vector<AnswerPart> items = {};

  bool is_list() const { return key.starts_with('['); }
};

std::string key_of_all(const std::vector<AnswerPart>& parts) {
  std::string key;
  for (const AnswerPart& part : parts) key += part.key + ' ';
  return key;
}

std::string key_of_word(std::string_view word) {
  for (const auto& [theirs, ours] :
       {std::pair("true", "True"), {"false", "False"}, {"null", "None"}}) {
    if (word == theirs) return ours;
  }
  // Sums of floats differ in their last digits.
  const auto number = contains(word, '.') ? parse_decimal(word.substr(0, 16)) : std::nullopt;
  return number ? fmt::format("{:.10g}", to_double(*number)) : std::string(word);
}

class AnswerReader {
 public:
  explicit AnswerReader(std::string_view text) : rest_(text) {}

  /// The values up to the bracket `closer`, or to the end.
  std::vector<AnswerPart> read_all(char closer = 0, int depth = 0) {
    std::vector<AnswerPart> parts;
    for (skip(" \t\r\n,"); !rest_.empty() && rest_.front() != closer; skip(" \t\r\n,")) {
      const std::string_view start = rest_;
      parts.push_back(read_one(depth));
      parts.back().text = start.substr(0, start.size() - rest_.size());
    }
    return parts;
  }

 private:
  void skip(std::string_view characters) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(characters), rest_.size()));
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  AnswerPart read_one(int depth) {
    constexpr int deepest = 50;
    const char first = rest_.front();
    if (const std::size_t kind = std::string_view("[({").find(first); kind < 3 && depth < deepest)
      return read_collection("])}"[kind], depth);
    if (const std::size_t end = rest_.substr(0, 2000).find(first, 1);
        (first == '"' || first == '\'') && end != std::string_view::npos)
      return {key_of_string(take(end + 1).substr(1, end - 1)), {}};
    if (!is_word_character(first)) return {"\\" + std::string(take(1)), {}};
    std::size_t end = 1;
    while (end < rest_.size() && (is_word_character(rest_[end]) || is_decimal_point(end))) ++end;
    return {key_of_word(take(end)), {}};
  }

  bool is_decimal_point(std::size_t at) const {
    return rest_[at] == '.' && is_digit(rest_[at - 1]) && at + 1 < rest_.size() &&
           is_digit(rest_[at + 1]) && !contains(rest_.substr(0, at), '.');
  }

  /// Java prints a list of words without their quotes.
  static std::string key_of_string(std::string_view text) {
    const bool is_word =
        !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_word_character);
    return is_word ? std::string(text) : fmt::format("'{}'", text);
  }

  AnswerPart read_collection(char closer, int depth) {
    take(1);
    AnswerPart whole{"", {}, read_all(closer, depth + 1)};
    const std::string_view end = take(1).empty() ? "" : "]";
    if (closer != '}') {
      whole.key = fmt::format("[{}{}", key_of_all(whole.items), end);
      return whole;
    }
    // A set and a dict have no order. A colon or a minus sign joins the parts of an entry.
    std::vector<std::string> entries;
    for (bool is_joined = false; const AnswerPart& part : whole.items) {
      if (entries.empty() || (!is_joined && part.key != "\\:")) entries.emplace_back();
      entries.back() += part.key + ' ';
      is_joined = part.key == "\\:" || part.key == "\\-";
    }
    std::ranges::sort(entries);
    whole.key = fmt::format("{{{}{}", joined(entries, ","), end);
    return whole;
  }

  std::string_view rest_;
};

std::vector<AnswerPart> parts_of_answer(std::string_view text) {
  std::vector<AnswerPart> parts = AnswerReader(text).read_all();
  // `print` leaves out the quotes of a string.
  if (parts.size() == 1 && parts[0].text.size() > 1 &&
      contains_any(parts[0].text.substr(0, 1), "'\""))
    return AnswerReader(parts[0].text.substr(1, parts[0].text.size() - 2)).read_all();
  return parts;
}

bool is_number(const AnswerPart& part) { return is_digit(part.key.front()) || part.key == "\\-"; }

/// The items of the answer's one list, if they are results and not the numbers of a single one.
std::optional<std::vector<AnswerPart>> listed_results(std::string_view text) {
  const std::vector<AnswerPart> parts = parts_of_answer(text);
  if (std::ranges::count_if(parts, &AnswerPart::is_list) != 1) return std::nullopt;
  const std::vector<AnswerPart>& items = std::ranges::find_if(parts, &AnswerPart::is_list)->items;
  return std::ranges::any_of(items, is_number) ? std::nullopt : std::optional(items);
}

std::vector<AnswerPart> results_on_lines(std::string_view text) {
  std::vector<AnswerPart> results;
  for (const Line& line : split_lines(text)) {
    if (!trimmed(line.text).empty())
      results.push_back({key_of_all(parts_of_answer(line.text)), trimmed(line.text)});
  }
  return results;
}

std::vector<Difference> differences_of(const std::vector<AnswerPart>& expected,
                                       const std::vector<AnswerPart>& given) {
  std::map<std::string_view, int> owed;
  for (const AnswerPart& result : expected) ++owed[result.key];
  std::vector<Difference> wrong;
  std::map<std::string_view, int> times;
  for (const AnswerPart& result : given) {
    const auto wanted = owed.find(result.key);
    const int allowed = wanted == owed.end() ? 0 : wanted->second;
    if (++times[result.key] == allowed + 1)
      wrong.push_back({allowed == 0 ? Difference::Kind::extra : Difference::Kind::repeated,
                       std::string(result.text)});
  }
  for (const AnswerPart& result : expected) {
    if (times[result.key]++ < owed[result.key])
      wrong.push_back({Difference::Kind::missing, std::string(result.text)});
  }
  return wrong;
}

}  // namespace

Verdict judge(std::string_view expected, std::string_view gives, std::string_view printed,
              bool has_finished) {
  const std::string key = key_of_all(parts_of_answer(expected));
  const auto fits = [&](std::string_view text) {
    return has_finished && key_of_all(parts_of_answer(text)) == key;
  };
  if (!gives.empty() && fits(gives)) return {.matches = true, .given = std::string(trimmed(gives))};
  if (fits(printed) && (gives.empty() || !printed.empty()))
    return {.matches = true, .given = std::string(trimmed(printed))};

  const std::string_view given = trimmed(gives.empty() ? printed : gives);
  Verdict verdict{.given = std::string(given)};
  auto wanted = listed_results(expected);
  auto got = listed_results(given);
  if (!wanted || !got) {
    wanted = results_on_lines(expected);
    got = results_on_lines(given);
    if (wanted->size() < 2 && got->size() < 2) return verdict;
  }
  verdict.differences = differences_of(*wanted, *got);
  verdict.is_reordered = has_finished && verdict.differences.empty() &&
                         !std::ranges::equal(*wanted, *got, {}, &AnswerPart::key, &AnswerPart::key);
  return verdict;
}

}  // namespace backtrack::program
