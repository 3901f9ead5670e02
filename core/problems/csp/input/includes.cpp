#include "core/problems/csp/input/includes.hpp"

#include <algorithm>

#include "core/problems/csp/input/syntax.hpp"
#include "core/text/lines.hpp"

namespace backtrack::csp {
namespace {

/// The files that MiniZinc 2.6 offers to models, without ".mzn".
constexpr std::string_view library_files =
    "all_different all_different_except all_different_except_0 all_different_int "
    "all_different_set all_disjoint all_equal all_equal_int all_equal_set alldifferent "
    "alldifferent_except alldifferent_except_0 alternative among among_fn analyse_all_different "
    "arg_max arg_max_bool arg_max_float arg_max_int arg_min arg_min_bool arg_min_float "
    "arg_min_int arg_sort arg_sort_float arg_sort_int at_least at_least_int at_least_set at_most "
    "at_most1 at_most_int at_most_set atleast atmost atmost1 bin_packing bin_packing_capa "
    "bin_packing_load bin_packing_load_fn bounded_path circuit circuit_opt connected cost_mdd "
    "cost_regular count count_eq count_fn count_geq count_gt count_leq count_lt count_neq "
    "cumulative cumulative_opt dag decreasing decreasing_bool decreasing_float decreasing_int "
    "decreasing_set diffn diffn_k diffn_nonstrict diffn_nonstrict_k disjoint disjunctive "
    "disjunctive_opt disjunctive_strict disjunctive_strict_opt distribute distribute_fn element "
    "element_bool element_float element_int element_set exactly exactly_int exactly_set "
    "experimental gecode geost global_cardinality global_cardinality_closed "
    "global_cardinality_closed_fn global_cardinality_fn global_cardinality_low_up "
    "global_cardinality_low_up_closed globals increasing increasing_bool increasing_float "
    "increasing_int increasing_set int_set_channel inverse inverse_fn inverse_in_range "
    "inverse_set knapsack lex2 lex2_strict lex_chain_greater lex_chain_greatereq "
    "lex_chain_greatereq_orbitope lex_chain_less lex_chain_less_bool lex_chain_less_int "
    "lex_chain_lesseq lex_chain_lesseq_bool lex_chain_lesseq_int lex_chain_lesseq_orbitope "
    "lex_greater lex_greatereq lex_less lex_less_bool lex_less_float lex_less_int lex_less_set "
    "lex_lesseq lex_lesseq_bool lex_lesseq_float lex_lesseq_int lex_lesseq_set "
    "link_set_to_booleans maximum mdd mdd_nondet member member_bool member_float member_int "
    "member_set minimum network_flow neural_net nosets nvalue nvalue_fn output partition_set path "
    "piecewise_linear piecewise_linear_non_continuous range range_fn reachable regular "
    "regular_nfa regular_regexp regular_set roots roots_fn seq_precede_chain set_member "
    "sliding_sum sort sort_fn span stdlib steiner strict_lex2 strictly_decreasing "
    "strictly_increasing subcircuit subgraph sum_pred sum_set symmetric_all_different table "
    "table_bool table_int tree value_precede value_precede_chain value_precede_chain_int "
    "value_precede_chain_set value_precede_int value_precede_set weighted_spanning_tree write "
    "writes writes_seq ";

}  // namespace

bool is_in_library(std::string_view name) {
  if (name.starts_with("./")) name.remove_prefix(2);
  if (!name.ends_with(".mzn")) return false;
  name.remove_suffix(4);
  // The library keeps this prefix for what a solver may define in its own way.
  return name.starts_with("fzn_") || std::ranges::count(split_words(library_files), name) > 0;
}

Includes includes_of(std::string_view text) {
  const std::vector<Token> tokens = tokens_of(text);
  const auto place_of = [&](const Token& token) {
    return static_cast<std::size_t>(token.text.data() - text.data());
  };
  Includes found{{}, tokens.size() == 1 || tokens[tokens.size() - 2].text == ";"};
  for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
    const Token& file = tokens[at + 1];
    const bool is_last = tokens[at + 2].kind == Token::Kind::end;
    const Token& last = is_last ? file : tokens[at + 2];
    if (tokens[at].text != "include" || (at > 0 && tokens[at - 1].text != ";") ||
        file.kind != Token::Kind::string || (!is_last && last.text != ";"))
      continue;
    const std::string name(file.text.substr(1, file.text.size() - 2));
    if (is_in_library(name)) continue;
    found.items.push_back(
        {name, place_of(tokens[at]), place_of(last) + last.text.size(), last.line});
    found.ends_with_semicolon |= is_last;
  }
  return found;
}

}  // namespace backtrack::csp
