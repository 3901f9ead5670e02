#include "app/recorders/syntax/outline.hpp"

#include "app/recorders/syntax/macros.hpp"
#include "core/input/row.hpp"
#include "core/text/input_error.hpp"

namespace backtrack::compiled {
namespace {

constexpr int most_functions = 2000;
constexpr int most_macros = 1000;

class OutlineReader {
 public:
  OutlineReader(Outline& outline, int file)
      : made_(outline), file_(file), language_(outline.language) {}

  void read_members(Tokens tokens, int owner) {
    while (!tokens.empty())
      tokens = tokens.from(std::max<std::size_t>(1, read_member(tokens, owner)));
  }

 private:
  bool is_java() const { return language_ == Language::java; }

  /// The place after a label such as `public:`, or after `template <…>`.
  std::size_t after_prefix(Tokens tokens) const {
    if (language_ != Language::cpp) return 0;
    if (tokens[0].is_word() && tokens[1] == ":") return 2;
    if (tokens[0] != "template" || tokens[1] != "<") return 0;
    std::size_t at = 2;
    while (at < tokens.size() && !tokens[at].is_one_of("> >>"))
      at = tokens.after_type_arguments(at);
    return at + 1;
  }

  /// Reads the member with which the tokens begin, and returns its length.
  std::size_t read_member(Tokens tokens, int owner) {
    if (const std::size_t at = after_annotations(tokens, after_prefix(tokens)); at > 0) return at;
    const std::size_t stop = tokens.find("{ ; = operator");
    const Tokens head = tokens.between(0, stop);
    if (tokens[stop] == "operator" && language_ == Language::cpp)
      return read_operator(tokens, stop, owner);
    if (tokens[stop] == "{") {
      if (const std::size_t keyword = class_keyword_in(head); keyword < head.size())
        return read_class(tokens, keyword, owner);
      if (parameter_list_in(head) < head.size()) return read_function(tokens, owner);
      if (is_java() || head.empty()) {
        read_nested(tokens.inside(stop), owner, head.has("static"));
        return tokens.after(stop);
      }
    }
    const std::size_t end = tokens.find(";");
    read_fields(tokens.between(0, end), owner);
    return end + 1;
  }

  /// Only `operator()` is watched, and not where it just hands its arguments on to a lambda.
  std::size_t read_operator(Tokens tokens, std::size_t at, int owner) {
    const std::size_t brace = tokens.find("{ ;", at);
    const Tokens head = tokens.between(0, at);
    if (tokens[at + 1] == "(" && tokens[brace] == "{" && !tokens.inside(at + 3).has("...") &&
        !head.has("constexpr") && head.back() != "::" && !tokens.between(at, brace).has("->"))
      add({&tokens[at], owner, file_, head}, tokens.inside(at + 3),
          tokens.between(brace, tokens.after(brace)));
    return tokens.after(brace);
  }

  static std::size_t parameter_list_in(Tokens head) {
    std::size_t at = 0;
    while (at < head.size() &&
           (head[at] != "(" || !head[at - 1].is_word() || head[at - 1] == "decltype"))
      at = head.after_type_arguments(after_annotations(head, at));
    return at;
  }

  /// `head.size()` if it is not the head of a class.
  std::size_t class_keyword_in(Tokens head) const {
    const std::size_t at =
        head.find(is_java()                  ? "class enum interface record"
                  : language_ == Language::c ? "struct union enum"
                                             : "class struct union enum namespace extern");
    const bool is_record = head[at] == "record" && head[at + 1].is_word();
    const bool is_linkage = head[at] == "extern" && head.size() == 2;
    if (head[at].is_one_of("record extern")) return is_record || is_linkage ? at : head.size();
    return head.has("(") ? head.size() : at;
  }

  std::size_t read_class(Tokens tokens, std::size_t keyword, int owner) {
    const std::size_t brace = tokens.find("{");
    const std::size_t end = tokens.after(brace);
    const bool is_namespace = tokens[keyword].is_one_of("namespace extern");
    const std::size_t length = is_java() || is_namespace ? end : tokens.find(";", end) + 1;
    const int index = static_cast<int>(made_.classes.size());
    made_.classes.push_back(
        {tokens[keyword + 1].is_word() ? tokens[keyword + 1].text : "", owner, file_, is_namespace,
         is_java() && tokens[keyword] == "class" && !tokens.between(0, keyword).has("static"),
         tokens.between(0, length), tokens.between(brace, end)});
    const Tokens members = tokens.inside(brace);
    if (tokens[keyword] == "enum" && is_java())
      read_members(members.from(members.find(";")), index);
    if (!tokens[keyword].is_one_of("enum union")) read_members(members, index);
    if (length > end) read_after_class(tokens.between(0, length - 1), end, index);
    return length;
  }

  /// As in `struct { … } items[8]`, or `typedef struct { … } Item`.
  void read_after_class(Tokens tokens, std::size_t end, int index) {
    for (const Tokens declarator : tokens.from(end).split_at_commas()) {
      const std::size_t name = first_index(declarator, [](const Token& it) { return it != "*"; });
      if (!declarator[name].is_word()) continue;
      Variable variable{&declarator[name], made_.classes[index].whole.between(0, end)};
      variable.stars = static_cast<int>(name);
      for (std::size_t at = name + 1; declarator[at] == "["; at = declarator.after(at))
        ++variable.brackets;
      if (tokens[0] == "typedef") {
        made_.type_names.push_back(variable);
      } else {
        made_.classes[made_.classes[index].outer].fields.push_back({variable, file_});
      }
    }
  }

  void read_fields(Tokens tokens, int owner) {
    if (tokens[0] == "typedef") {
      for (const Variable& name : variables_declared_by(tokens.from(1), language_))
        made_.type_names.push_back(name);
      return;
    }
    const Tokens head = tokens.between(0, tokens.find("= {"));
    const std::size_t list = parameter_list_in(head);
    if (list < head.size() && !made_.classes[owner].is_namespace) {
      if (head.has("static")) made_.classes[owner].static_methods.insert(head[list - 1].text);
      return;
    }
    for (const Variable& variable : variables_declared_by(tokens, language_)) {
      if (!variable.token->is_conditional) made_.classes[owner].fields.push_back({variable, file_});
    }
    read_nested(tokens, owner, head.has("static"));
  }

  /// A constructor's list of initial values may have braces too, as in `Board() : size{8} {}`.
  std::size_t start_of_body(Tokens tokens, std::size_t list) const {
    std::size_t at = tokens.find("{", list);
    while (!is_java() && tokens.between(list, at).has(":") && !tokens[at - 1].is_one_of(") }") &&
           at < tokens.size())
      at = tokens.find("{", tokens.after(at));
    return at;
  }

  std::size_t read_function(Tokens tokens, int owner) {
    const std::size_t list = parameter_list_in(tokens);
    const std::size_t brace = start_of_body(tokens, list);
    std::size_t start = list - 1;
    Function function{&tokens[start], owner, file_};
    // As in `bool Solver<T>::solve(int row)`.
    while (tokens[start - 1] == "::" && start > 1) {
      const bool is_innermost = start == list - 1;
      start -= 2;
      if (tokens[start] == ">")
        while (start > 0 && tokens[start + 1] != "<") --start;
      const auto named = std::ranges::find(made_.classes, tokens[start].text, &Class::name);
      if (is_innermost && named != made_.classes.end())
        function.owner = static_cast<int>(named - made_.classes.begin());
    }
    const Tokens after_list = tokens.between(tokens.after(list), brace);
    function.result = after_list.has("->") ? after_list.from(after_list.find("->") + 1)
                                           : tokens.between(0, start);
    function.is_static = tokens.between(0, start).has("static friend") ||
                         made_.classes[function.owner].static_methods.contains(function.name());
    // What runs while the program compiles can have no hooks.
    if (!tokens.between(0, list).has("constexpr consteval ~") && brace < tokens.size())
      add(function, tokens.inside(list), tokens.between(brace, tokens.after(brace)));
    return tokens.after(brace);
  }

  void add(Function function, Tokens parameter_list, Tokens body) {
    if (std::ssize(made_.functions) == most_functions)
      refuse_line(function.token->line, "there are more than {} functions", most_functions);
    function.parameter_list = parameter_list;
    function.parameters = parameters_in(parameter_list, language_);
    function.body = body;
    made_.functions.push_back(function);
    if (body[0] == "{") read_nested(body.inside(0), function.owner, function.is_static);
  }

  /// Finds the classes, and the lambdas with names, that some statements define.
  void read_nested(Tokens tokens, int owner, bool is_static) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      std::size_t length = 0;
      if (tokens[at] == "=" && language_ != Language::c) {
        length = read_lambda(tokens, at, owner, is_static);
      } else if (tokens[at] == "new" && is_java()) {
        length = read_anonymous_class(tokens.from(at), owner, is_static);
      } else if (const Tokens rest = tokens.from(at);
                 is_local_class(rest) && !tokens[at - 1].is_one_of(". enum")) {
        const std::size_t index = made_.classes.size();
        const std::size_t fields = made_.classes[owner].fields.size();
        length = read_class(rest, 0, owner);
        made_.classes[index].sees_outer_object &= !is_static;
        // What it declares is local too.
        auto& known = made_.classes[owner].fields;
        known.erase(known.begin() + static_cast<std::ptrdiff_t>(fields), known.end());
      }
      at += std::max<std::size_t>(length, 1) - 1;
    }
  }

  bool is_local_class(Tokens tokens) const {
    return language_ != Language::c && tokens[0].is_one_of("class struct") && tokens[1].is_word() &&
           tokens[2].is_one_of("{ : extends implements");
  }

  std::size_t read_anonymous_class(Tokens tokens, int owner, bool is_static) {
    const std::size_t list = tokens.find("( [ ;");
    const std::size_t brace = tokens.after(list);
    if (tokens[list] != "(" || tokens[brace] != "{") return 0;
    const Tokens body = tokens.between(brace, tokens.after(brace));
    made_.classes.push_back({"", owner, file_, false, !is_static, body, body});
    read_members(body.inside(0), static_cast<int>(made_.classes.size()) - 1);
    return tokens.after(brace);
  }

  /// `at` is the place of the `=`. It returns the length from there on.
  std::size_t read_lambda(Tokens tokens, std::size_t at, int owner, bool is_static) {
    const std::size_t name = tokens[at - 1] == "]" ? at - 4 : at - 1;
    if (!tokens[name].is_word()) return 0;
    Function lambda{.token = &tokens[name],
                    .owner = owner,
                    .file = file_,
                    .is_static = is_static,
                    .is_lambda = true};
    std::size_t list = at + 1;
    if (!is_java()) {
      if (tokens[list].is_word() && tokens[list + 1].is_one_of("( {"))
        list += 2;  // As in `y_combinator([&]`.
      if (tokens[list] != "[") return 0;
      lambda.captures = tokens.inside(list);
      list = tokens.after(list);
    }
    const Tokens rest = tokens.from(tokens.after(list));
    if (is_java() ? rest[0] != "->" : tokens[list] != "(") return 0;
    const std::size_t start = is_java() ? 1 : rest.find("{ ;");
    if (rest[start] != "{" && !is_java()) return 0;
    const std::size_t end = rest[start] == "{" ? rest.after(start) : rest.find("; , ) }");
    const Tokens after_list = rest.between(0, start);
    if (!is_java()) lambda.result = after_list.from(after_list.find("->") + 1);
    if (end > start)
      add(lambda, tokens[list] == "(" ? tokens.inside(list) : tokens.between(list, list + 1),
          rest.between(start, end));
    return tokens.after(list) + end - at;
  }

  Outline& made_;
  int file_;
  Language language_;
};

void find_recursion(Outline& outline) {
  std::vector<std::set<int>> callees;
  for (const Function& function : outline.functions) {
    std::set<int>& own = callees.emplace_back();
    for (std::size_t at = 0; at < function.body.size(); ++at)
      own.insert(outline.callee_at(function.body, at, function));
    own.erase(none);
  }
  for (int index = 0; Function & function : outline.functions) {
    for (std::vector<int> waiting{index}; !waiting.empty();) {
      const int caller = waiting.back();
      waiting.pop_back();
      for (const int callee : callees[caller]) {
        if (function.reached.insert(callee).second) waiting.push_back(callee);
      }
    }
    function.is_recursive = function.reached.contains(index++);
  }
}

}  // namespace

Outline::Outline(Language of, std::span<const SourceText> sources)
    : language(of), classes{{.name = "", .is_namespace = true}} {
  std::vector<Macro> written;
  for (const SourceText& source : sources)
    std::ranges::copy(scan(source.text, language).macros, std::back_inserter(written));
  if (std::ssize(written) > most_macros) refuse("there are more than {} macros", most_macros);
  for (const SourceText& source : sources) {
    ParsedFile& file = files.emplace_back(ParsedFile{source});
    file.source.text = with_macros_expanded(source.text, written, language);
    file.parts = tokenize(file.source.text, language);
    macros.insert(macros.end(), file.parts.macros.begin(), file.parts.macros.end());
  }
  for (const Macro& it : macros) {
    if (shapes_statements(it, macros)) unread_macros.insert(it.name);
  }
  // A class is read before the methods that another file defines for it.
  for (const bool headers : {true, false}) {
    for (int index = 0; index < std::ssize(files); ++index) {
      if (files[index].source.is_included == headers)
        OutlineReader(*this, index).read_members(files[index].tokens(), 0);
    }
  }
  for (const Function& function : functions) {
    for (const Token& token : function.body) words_in_functions.insert(token.text);
  }
  find_recursion(*this);
}

const Function* Outline::main() const {
  const auto found = std::ranges::find_if(functions, [&](const Function& it) {
    return it.name() == "main" && it.file == 0 && !it.token->is_conditional &&
           (language == Language::java
                ? it.parameter_list.empty() || it.parameter_list.has("String")
                : it.owner == 0);
  });
  return found == functions.end() ? nullptr : &*found;
}

bool Outline::includes(int file, int header) const {
  const std::string name = fmt::format("\"{}\"", files[header].source.name);
  return std::ranges::count(files[file].parts.includes, name) > 0;
}

bool Outline::has_unread_macro(Tokens tokens) const {
  return std::ranges::any_of(tokens,
                             [&](const Token& it) { return unread_macros.contains(it.text); });
}

bool Outline::has_class(std::string_view name) const {
  return std::ranges::count(classes, name, &Class::name) > 0;
}

}  // namespace backtrack::compiled
