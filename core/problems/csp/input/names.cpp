// Checks that each name in a model is declared once, and that no definition depends on itself.
#include <algorithm>
#include <map>
#include <span>

#include "core/problems/csp/input/syntax.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

constexpr std::size_t most_local_names = 50;

/// How many letters must be added, dropped, changed or swapped.
std::size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      table[i][j] = i == 0 || j == 0
                        ? i + j
                        : std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                                    table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
    }
  }
  return table.back().back();
}

class NameChecker {
 public:
  explicit NameChecker(const Source& source)
      : declarations_(source.declarations), needs_(declarations_.size()) {
    for (std::size_t i = 0; i < declarations_.size(); ++i) declare(i);
    for (std::size_t i = 0; i < declarations_.size(); ++i) {
      const Declaration& it = declarations_[i];
      visit(it, needs_[i]);
    }
    Needs unused;
    for (const Node& constraint : source.constraints) visit(constraint, unused);
    if (source.objective) visit(*source.objective, unused);
    for (const Function& function : source.functions) {
      for (const Declaration& it : function.parameters) visit_local(it, unused);
      visit(function.body, unused);
      local_names_.clear();
    }
  }

  /// Depth first, with a stack of its own, since a chain of definitions may be long.
  void refuse_cycles() && {
    enum class Mark : std::uint8_t { unseen, on_path, done };
    std::vector<Mark> marks(declarations_.size());
    for (std::size_t first = 0; first < marks.size(); ++first) {
      for (std::vector path{first}; !path.empty();) {
        Needs& left = needs_[path.back()];
        marks[path.back()] = left.empty() ? Mark::done : Mark::on_path;
        if (left.empty()) {
          path.pop_back();
          continue;
        }
        const Declaration& next = declarations_[left.back()];
        if (marks[left.back()] == Mark::on_path)
          refuse_line(next.line, "{} is defined by itself", in_quotes(next.name));
        path.push_back(left.back());
        left.pop_back();
      }
    }
  }

 private:
  using Needs = std::vector<std::size_t>;  ///< The declarations that something refers to.

  void declare(std::size_t place) {
    const Declaration& it = declarations_[place];
    const auto add = [&](std::string_view name, int line) {
      if (!places_.emplace(name, place).second)
        refuse_line(line, "{} is declared twice", in_quotes(name));
    };
    add(it.name, it.line);
    if (it.kind != Declaration::Kind::enumeration) return;
    if (!it.value)
      refuse_line(it.line,
                  "the enum {} has no members; {}, or add a line such as '{} = {{red, green}};'",
                  in_quotes(it.name), ask_for_data, it.name);
    for (const Node& part : parts_of_enum(it)) {
      if (part.kind == Node::Kind::call && part.parts.size() == 1) {
        if (part.text != "_" && part.text != "anon_enum") add(part.text, part.line);
        continue;
      }
      if (part.kind != Node::Kind::set || part.parts[0].kind != Node::Kind::list)
        refuse_line(it.line, "an enum needs its names, as in 'enum Colour = {{red, green}};'");
      for (const Node& member : part.parts[0].parts) {
        if (member.kind != Node::Kind::name)
          refuse_line(member.line, "the members of an enum must be names");
        add(member.text, member.line);
      }
    }
  }

  void visit(const Declaration& it, Needs& needs) {
    if (it.kind == Declaration::Kind::unread) return;
    for (const Node& axis : it.axes) visit(axis, needs);
    if (it.domain) visit(*it.domain, needs);
    if (it.value && it.kind != Declaration::Kind::enumeration) return visit(*it.value, needs);
    for (const Node& part : parts_of_enum(it)) {
      if (part.kind == Node::Kind::call) visit(part, needs);
    }
  }

  void visit_local(const Declaration& it, Needs& needs) {
    visit(it, needs);
    if (local_names_.size() > most_local_names)
      refuse_line(it.line, "there are too many local names");
    local_names_.push_back(it.name);
  }

  void visit(const Node& node, Needs& needs) {
    if (node.kind == Node::Kind::comprehension) return visit_loops(node, needs);
    if (node.kind == Node::Kind::let) return visit_let(node, needs);
    for (const Node& part : node.parts) visit(part, needs);
    if (node.kind != Node::Kind::name || node.text == "int" ||
        std::ranges::count(local_names_, node.text) > 0)
      return;
    const auto found = places_.find(node.text);
    if (found != places_.end()) return needs.push_back(found->second);
    for (const auto& [name, place] : places_) local_names_.push_back(name);
    refuse_line(node.line, "{} is not declared{}", in_quotes(node.text),
                did_you_mean(node.text, local_names_));
  }

  void visit_let(const Node& let, Needs& needs) {
    const std::size_t outer = local_names_.size();
    for (const Declaration& it : let.locals->declarations) visit_local(it, needs);
    for (const Node& constraint : let.locals->constraints) visit(constraint, needs);
    visit(let.parts[0], needs);
    local_names_.resize(outer);
  }

  /// A generator's names are known in its condition and after it, but not in its own source.
  void visit_loops(const Node& comprehension, Needs& needs) {
    const std::size_t outer = local_names_.size();
    for (const Node& generator : std::span(comprehension.parts).subspan(1)) {
      visit(generator.parts[0], needs);
      for (const std::string_view name : generator.words) {
        if (name != "_" && std::ranges::count(std::span(local_names_).subspan(outer), name) > 0)
          refuse_line(generator.line, "{} is declared twice", in_quotes(name));
        if (std::ssize(local_names_) >= max_nesting)
          refuse_line(generator.line, "loops are nested more than {} deep", max_nesting);
        local_names_.push_back(name);
      }
      if (generator.parts.size() > 1) visit(generator.parts[1], needs);
    }
    visit(comprehension.parts[0], needs);
    local_names_.resize(outer);
  }

  const std::vector<Declaration>& declarations_;
  std::vector<Needs> needs_;
  std::map<std::string_view, std::size_t> places_;
  std::vector<std::string_view> local_names_;
};

}  // namespace

std::span<const Node> parts_of_enum(const Declaration& it) {
  if (it.kind != Declaration::Kind::enumeration || !it.value) return {};
  return it.value->kind == Node::Kind::chain && it.value->text == "++" ? it.value->parts
                                                                       : std::span(&*it.value, 1);
}

std::string did_you_mean(std::string_view word, std::span<const std::string_view> names) {
  constexpr std::size_t longest = 40;
  // In a short word, one other letter makes another name, and not a slip.
  std::size_t most = word.size() > 7 ? 2 : word.size() > 3 ? 1 : 0;
  std::string_view nearest;
  for (const std::string_view name : names) {
    if (name.size() > longest || word.size() > longest) continue;
    const std::size_t distance = edit_distance(lowercase(word), lowercase(name));
    if (distance < most || (distance == most && nearest.empty()))
      std::tie(nearest, most) = std::pair(name, distance);
  }
  return nearest.empty() ? "" : fmt::format("; did you mean {}?", in_quotes(nearest));
}

void check_names(const Source& source) { NameChecker(source).refuse_cycles(); }

}  // namespace backtrack::csp
