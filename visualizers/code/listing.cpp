// Fills in a problem's pattern, visualizers/problems/NAME/listing.LANGUAGE.txt. A pattern is source
// code with these additions:
//
//   ${name}               is replaced by the fact or the option of that name.
//   @name=a|b             at the end of a line, keeps it only if `name` has one of those values.
//   @choose               at the end of a line, lights it at that kind of event, or for that
//   reason.
//   @calls, @returns      at the end of a line, give it that `CodeLine::Role`.
//   @if name=a|b ... @end keeps or drops all the lines in between.
//   @show ... @hide       marks the part that the window shows.
#include "visualizers/code/listing.hpp"

#include "assets/assets.hpp"
#include "core/catalog/catalog.hpp"
#include "core/input/row.hpp"
#include "core/reading/entry.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"
#include "visualizers/board/problem_view.hpp"

namespace backtrack {
namespace {

struct FilledLine {
  int number;  ///< Its line number in the pattern.
  CodeLine code;
  bool is_shown;
};

bool holds(std::string_view condition, const NamedValues& facts) {
  const std::vector<std::string_view> words = split_words(condition, "=|");
  return std::ranges::count(std::span(words).subspan(1), facts.at(std::string(words[0]))) > 0;
}

void apply_annotation(CodeLine& line, std::string_view annotation,
                      std::span<const ReasonEntry> reasons) {
  if (annotation == "calls" || annotation == "returns") {
    line.role = annotation == "calls" ? CodeLine::Role::calls : CodeLine::Role::returns;
  } else if (const auto reason = std::ranges::find(reasons, annotation, &ReasonEntry::name);
             reason != reasons.end()) {
    line.lit_by = {reason->explains};
    line.reason = reason->reason;
  } else {
    line.lit_by = {std::ranges::find(event_kinds, annotation, &EventKindEntry::name)->kind};
  }
}

std::string with_facts(std::string_view text, const NamedValues& facts) {
  std::string filled;
  for (std::size_t open = 0; (open = text.find("${")) != std::string_view::npos;) {
    const std::size_t close = text.find('}', open);
    filled.append(text.substr(0, open)) +=
        facts.at(std::string(text.substr(open + 2, close - open - 2)));
    text.remove_prefix(close + 1);
  }
  return filled.append(text);
}

std::vector<FilledLine> fill(std::string_view pattern, const NamedValues& facts,
                             std::span<const ReasonEntry> reasons) {
  std::vector<FilledLine> lines;
  std::vector<bool> blocks;
  bool is_shown = false;
  for (const auto& [text, number] : split_lines(trimmed(pattern))) {
    if (text.starts_with("@if ")) blocks.push_back(holds(text.substr(4), facts));
    if (text == "@end") blocks.pop_back();
    if (text == "@show" || text == "@hide") is_shown = text == "@show";
    if (text.starts_with('@') || std::ranges::count(blocks, false) > 0) continue;
    const std::string_view code = text.substr(0, text.find(" @"));
    CodeLine line{with_facts(code.substr(0, code.find_last_not_of(' ') + 1), facts)};
    bool is_kept = true;
    for (const std::string_view word : split_words(text.substr(code.size()), " @")) {
      const bool is_condition = word.find('=') != std::string_view::npos;
      is_kept = is_kept && (!is_condition || holds(word, facts));
      if (!is_condition) apply_annotation(line, word, reasons);
    }
    if (is_kept) lines.push_back({number, std::move(line), is_shown});
  }
  return lines;
}

/// Calls `visit(label, settings)` for each heuristic that is on, with just that one off.
void without_each_heuristic(const Settings& settings, auto visit) {
  for (const Option& option : settings.table()) {
    // Best first is a different program, and not depth first with some lines added.
    if (!option.is_heuristic || option.name == "search" || settings.is_plain(option) ||
        !settings.has_effect(option))
      continue;
    Settings plain = settings;
    plain.set(option.name, option.plain);
    visit(settings.value(option.name).label, plain);
  }
}

/// The problem's own facts, and then the options. Throws `InputError` if a listing could not give
/// the same count as the engine.
NamedValues facts_of(const ListingSubject& subject, Language language) {
  const auto own_facts = find_view(subject.instance)->listing_facts;
  NamedValues facts = own_facts ? own_facts(subject, language) : NamedValues();
  for (const Option& option : subject.settings.table()) {
    const std::string_view value = subject.settings.value(option.name).name;
    if (subject.settings.has_effect(option) && (is_among(value, "random exact-cover every") ||
                                                (option.name == "search" && value != "depth")))
      refuse("a listing cannot express --{} {}", option.name, value);
    facts.emplace(option.name, value);
  }
  // A search for one solution says whether it has found it. One for all returns nothing.
  const bool finds_one = find_parameter(facts, "find") == "first";
  facts["type"] = !finds_one ? "void" : language == Language::java ? "boolean" : "bool";
  facts["fail"] = !finds_one                     ? "return"
                  : language == Language::python ? "return False"
                                                 : "return false";
  return facts;
}

std::string_view pattern_for(const Problem& problem, Language language) {
  return assets::file(fmt::format("listings/{}.{}.txt", problem.name,
                                  language_names.at(static_cast<std::size_t>(language))));
}

}  // namespace

Listing write_listing(const ListingSubject& subject, Language language) {
  const std::string_view pattern = pattern_for(subject.problem, language);
  if (pattern.empty()) {
    std::vector<std::string> others;
    for (const Problem& problem : problems()) {
      if (!pattern_for(problem, language).empty()) others.emplace_back(problem.name);
    }
    refuse("there is no {} listing of {}, only of {}",
           language_titles.at(static_cast<std::size_t>(language)), subject.problem.name,
           listed(others));
  }

  const NamedValues facts = facts_of(subject, language);
  const auto reasons = subject.instance.start(subject.settings)->traits().reasons();
  const std::vector<FilledLine> lines = fill(pattern, facts, reasons);
  std::map<int, std::string_view> added_by;
  without_each_heuristic(subject.settings, [&](std::string_view label, const Settings& plain) {
    const auto others =
        fill(pattern, facts_of({subject.problem, subject.instance, plain}, language), reasons);
    for (const FilledLine& line : lines) {
      if (std::ranges::count(others, line.number, &FilledLine::number) == 0)
        added_by.emplace(line.number, label);
    }
  });

  Listing listing{language, {}};
  // Java's methods are inside a class.
  const std::size_t indent = language == Language::java ? 2 : 0;
  for (FilledLine line : lines) {
    listing.program += line.code.text + "\n";
    line.code.text.erase(0, indent);
    const bool is_blank = line.code.text.empty();
    if (line.is_shown &&
        !(is_blank && (listing.lines.empty() || listing.lines.back().code.text.empty())))
      listing.lines.push_back({std::move(line.code), is_blank ? "" : added_by[line.number]});
  }
  return listing;
}

Listing pseudocode_listing(const ListingSubject& subject, const Search& search) {
  Listing listing{Language::pseudocode, {}};
  const Pseudocode code = search.narrator().pseudocode();
  for (const CodeLine& line : code.lines()) listing.lines.push_back({line});
  if (subject.problem.generate == nullptr) return listing;

  // Starting a search on a large instance is slow, and a small one has the same pseudocode.
  Random random(1);
  const auto small = read_first(subject.problem, subject.problem.generate(random)).instance;
  const auto has_line = [](const Pseudocode& some, const ListingLine& line) {
    return std::ranges::count(some.lines(), line.code.text, &CodeLine::text) > 0;
  };
  const Pseudocode with = small->start(subject.settings)->narrator().pseudocode();
  without_each_heuristic(subject.settings, [&](std::string_view label, const Settings& plain) {
    const Pseudocode without = small->start(plain)->narrator().pseudocode();
    for (ListingLine& line : listing.lines) {
      if (has_line(with, line) && !has_line(without, line)) line.added_by = label;
    }
  });
  return listing;
}

}  // namespace backtrack
