// A chain of questions about one step: why did that happen, and why did its cause happen?
#pragma once

#include "core/analysis/explanation.hpp"

namespace backtrack {

class Inquiry {
 public:
  /// A cause that can be asked about in turn.
  struct Lead {
    Move move;
    EventKind kind;  ///< `choose` or `forced`.
    Step step;
  };

  /// How a question was put, so that a slide can put it again.
  struct Question {
    enum class About : std::uint8_t { step, place, lead };
    About about = About::step;
    Move move = {};
  };

  /// Both must outlive it, and `search` must stay at its step.
  Inquiry(const Search& search, Cursor& scout) : search_(search), scout_(scout) {}

  /// Asks about a place on the board, or else about the step itself.
  void ask(std::optional<Move> place);
  void follow(Lead lead);
  /// Returns false if there was no earlier question.
  bool back();

  const Explanation& reply() const { return replies_.back(); }
  const std::vector<Question>& questions() const { return questions_; }
  bool has_earlier() const { return replies_.size() > 1; }
  /// The reply's causes, latest first, without those that are givens.
  const std::vector<Lead>& leads() const { return leads_; }
  int givens() const { return givens_; }

 private:
  /// The search at the step that the reply is about.
  const Search& search_then() const { return reply().then ? *reply().then : search_; }
  void add(Question question, Explanation next);
  void find_leads();

  const Search& search_;
  Cursor& scout_;
  std::vector<Question> questions_;
  std::vector<Explanation> replies_;
  std::vector<Lead> leads_;
  int givens_ = 0;
};

}  // namespace backtrack
