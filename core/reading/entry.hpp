// Reads a text as instances of a problem. Each becomes an `Entry`: the instance or the reason why
// it is invalid, and what the reader assumed.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalog/problem.hpp"

namespace backtrack {

class Document;

/// How much a `SuggestedFlag` is needed.
enum class Need : std::uint8_t {
  missing,  ///< Without the flag there is no instance.
  close,    ///< The other reading is likely enough to ask the user.
  remote,   ///< The other reading is unlikely.
  settled,  ///< The user has picked a reading already.
};

/// A flag that would make the reader take the same text in another way.
struct SuggestedFlag {
  std::string parameter;
  std::string value;
  std::string reading;  ///< "line 1 as their count"
  Need need = Need::close;
  std::string in_place_of = {};  ///< The reading that it would replace, if there is one.
  bool operator==(const SuggestedFlag&) const = default;
};

/// What a reader made of one instance in its input. A simple reader sets only `instance`.
///
/// When the user pastes a text, every problem tries to read it. `loose`, `has_form` and
/// `is_far_fetched` then tell which of them it was meant for.
struct Entry {
  std::shared_ptr<const Instance> instance;  ///< Null if it is invalid.
  std::string name = {};                     ///< Its title in the file, if it has one.
  int line = 0;                              ///< Where it begins, or where its fault is.
  std::string fault = {};                    ///< Why it is invalid.
  std::vector<std::string> notes = {};       ///< What the reader assumed or dropped.
  NamedValues presets = {};                  ///< Option defaults that its format implies.
  NamedValues suited = {};  ///< Options that the window turns on when the user opens it.
  bool loose = false;       ///< Its format is so plain that it may be meant for another problem.
  /// An invalid instance that is whole enough to be shown in an editor, with its fault marked.
  std::shared_ptr<const Instance> flawed = {};
  std::string form = {};  ///< What it was read from: "a table with a header".
  /// Faults and notes name no flags, since the window has none. The command line adds these.
  std::vector<SuggestedFlag> suggested_flags = {};
  bool has_form = false;        ///< Even if it is invalid, the text looks like this problem's.
  bool is_far_fetched = false;  ///< The text can be read so, but hardly anyone would mean that.

  /// In one line: "4 items, capacity 10, from a table; each item is read as weight, then value".
  std::string understood() const;
  /// Whether one of its suggested flags has that need.
  bool needs(Need need) const;
};

using EntrySink = std::function<void(Entry)>;

/// Decodes `source.input`, and reads every instance in it. Throws `InputError` if there is none.
std::vector<Entry> read_entries(const Problem& problem, const InstanceText& source);
/// Like `read_entries`, for text that is decoded already.
std::vector<Entry> read_decoded(const Problem& problem, std::string_view text,
                                const NamedValues& parameters);
/// Like `read_entries`, but passes on each entry and keeps none. It suits a text of very many
/// instances, or one that many problems try.
void read_each(const Problem& problem, const Document& document, const NamedValues& parameters,
               const EntrySink& take);
/// The first instance. Throws `InputError` if it is invalid.
Entry read_first(const Problem& problem, const InstanceText& source);

/// Runs `read`, which fills in an entry, and turns an `InputError` into an invalid entry: one bad
/// instance must not cost the user the rest of the file.
Entry read_entry(int line, const std::function<void(Entry&)>& read);

/// Readers clean a table: they leave out a row of totals, for example. Text that the program wrote
/// or stored must not be cleaned, since an item may really be called "Total". Pass such text
/// through this. Where cleaning would change it, it gets the first line "# verbatim", which also
/// goes along if the user copies and pastes it.
InstanceText as_own_text(const Problem& problem, InstanceText text);
/// Takes that line off again.
std::string without_verbatim_line(std::string text);

}  // namespace backtrack
