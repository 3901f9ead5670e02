// Checks that each name in a model is declared once, and that no definition depends on itself.
#include <algorithm>
#include <map>
#include <span>

#include "core/problems/csp/input/syntax.hpp"
#include "core/text/input_error.hpp"
#include "core/text/wording.hpp"

namespace backtrack::csp {
namespace {

class NameChecker {
 public:
  explicit NameChecker(const Source& source)
      : declarations_(source.declarations), needs_(declarations_.size()) {
    for (std::size_t i = 0; i < declarations_.size(); ++i) declare(i);
    for (std::size_t i = 0; i < declarations_.size(); ++i) {
      const Declaration& it = declarations_[i];
      for (const Node& axis : it.axes) visit(axis, needs_[i]);
      if (it.domain) visit(*it.domain, needs_[i]);
      if (it.value && it.kind != Declaration::Kind::enumeration) visit(*it.value, needs_[i]);
    }
    Needs unused;
    for (const Node& constraint : source.constraints) visit(constraint, unused);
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
    if (!it.value || it.value->kind != Node::Kind::set ||
        it.value->parts[0].kind != Node::Kind::list)
      refuse_line(it.line, "an enum needs its names, as in 'enum Colour = {{red, green}};'");
    for (const Node& member : it.value->parts[0].parts) {
      if (member.kind != Node::Kind::name)
        refuse_line(member.line, "the members of an enum must be names");
      add(member.text, member.line);
    }
  }

  void visit(const Node& node, Needs& needs) {
    if (node.kind == Node::Kind::comprehension) return visit_loops(node, needs);
    for (const Node& part : node.parts) visit(part, needs);
    if (node.kind != Node::Kind::name || node.text == "int" ||
        std::ranges::count(loop_names_, node.text) > 0)
      return;
    const auto found = places_.find(node.text);
    if (found == places_.end()) refuse_line(node.line, "{} is not declared", in_quotes(node.text));
    needs.push_back(found->second);
  }

  /// A generator's names are known in its condition and after it, but not in its own source.
  void visit_loops(const Node& comprehension, Needs& needs) {
    const std::size_t outer = loop_names_.size();
    for (const Node& generator : std::span(comprehension.parts).subspan(1)) {
      visit(generator.parts[0], needs);
      for (const std::string_view name : generator.words) {
        if (name != "_" && std::ranges::count(std::span(loop_names_).subspan(outer), name) > 0)
          refuse_line(generator.line, "{} is declared twice", in_quotes(name));
        if (std::ssize(loop_names_) == max_nesting)
          refuse_line(generator.line, "loops are nested more than {} deep", max_nesting);
        loop_names_.push_back(name);
      }
      if (generator.parts.size() > 1) visit(generator.parts[1], needs);
    }
    visit(comprehension.parts[0], needs);
    loop_names_.resize(outer);
  }

  const std::vector<Declaration>& declarations_;
  std::vector<Needs> needs_;
  std::map<std::string_view, std::size_t> places_;
  std::vector<std::string_view> loop_names_;
};

}  // namespace

void check_names(const Source& source) { NameChecker(source).refuse_cycles(); }

}  // namespace backtrack::csp
