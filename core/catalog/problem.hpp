// How the rest of the program sees a problem: its options, its reader and its instances.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/catalog/options.hpp"
#include "core/search/random.hpp"
#include "core/search/search.hpp"
#include "core/text/input_error.hpp"

namespace backtrack {

/// An instance as its reader would take it: the input, and flags such as `--capacity`.
struct InstanceText {
  std::string input;
  NamedValues parameters = {};
  bool operator==(const InstanceText&) const = default;
};

/// One puzzle. It never changes, so panes and threads share it.
class Instance {
 public:
  virtual ~Instance() = default;
  [[nodiscard]] virtual std::unique_ptr<Search> start(const Settings& settings) const = 0;
  /// A few words: "4 items, capacity 10".
  [[nodiscard]] virtual std::string summary() const = 0;
  /// Reading the result gives this instance again.
  [[nodiscard]] virtual InstanceText write() const = 0;
  /// The text that the editor opens, where that is not the whole instance.
  [[nodiscard]] virtual InstanceText editable() const = 0;
  /// Whether it only stands in for stored text that the reader refuses now. It has no steps.
  [[nodiscard]] virtual bool is_refused() const = 0;
};

/// The `Instance` for a problem's own `Data`, which has the free functions `start_search`,
/// `summarise` and `write_text` beside it.
template <class Data>
class InstanceOf final : public Instance {
 public:
  explicit InstanceOf(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}
  [[nodiscard]] std::unique_ptr<Search> start(const Settings& settings) const override {
    return start_search(data_, settings);
  }
  [[nodiscard]] std::string summary() const override { return summarise(*data_); }
  [[nodiscard]] InstanceText write() const override { return write_text(*data_); }
  [[nodiscard]] InstanceText editable() const override {
    if constexpr (requires { editable_text(*data_); }) return editable_text(*data_);
    return write();
  }
  [[nodiscard]] bool is_refused() const override {
    return requires { Data::is_refused; };
  }
  [[nodiscard]] const Data& data() const { return *data_; }
  [[nodiscard]] const std::shared_ptr<const Data>& shared() const { return data_; }

 private:
  std::shared_ptr<const Data> data_;
};

template <class Data>
std::shared_ptr<const Instance> make_instance(Data data) {
  return std::make_shared<const InstanceOf<Data>>(std::move(data));
}

/// The instance must be of that problem.
template <class Data>
std::shared_ptr<const Data> shared_data(const Instance& instance) {
  return dynamic_cast<const InstanceOf<Data>&>(instance).shared();
}

enum class Need : std::uint8_t {
  missing,  ///< Without the parameter there is no instance.
  close,    ///< The other reading is likely enough to ask the user.
  remote,
  settled,  ///< The user has picked a reading already.
};

/// A parameter that would make the reader take the same text another way.
struct SuggestedFlag {
  std::string parameter;
  std::string value;
  std::string reading;  ///< "line 1 as their count"
  Need need = Need::close;
  std::string in_place_of = {};  ///< The reading that it would replace, if there is one.
  bool operator==(const SuggestedFlag&) const = default;
};

/// What a reader made of one instance in its input.
struct Entry {
  std::shared_ptr<const Instance> instance;  ///< Null if it is invalid.
  std::string name = {};                     ///< Its title in the file, if it has one.
  int line = 0;                              ///< Where it begins, or where its fault is.
  std::string fault = {};                    ///< Why it is invalid.
  std::vector<std::string> notes = {};       ///< What the reader assumed or dropped.
  NamedValues presets = {};                  ///< Option defaults that its format implies.
  bool loose = false;  ///< Its form is so plain that it may be meant for another problem.
  /// An invalid instance that is whole enough to be shown in an editor, with its fault marked.
  std::shared_ptr<const Instance> flawed = {};
  std::string form = {};  ///< What it was read from: "a table with a header".
  /// Faults and notes name no flags, since the window has none. The command line adds these.
  std::vector<SuggestedFlag> suggested_flags = {};
  bool has_form = false;        ///< If it is invalid, the text still looks like this problem's.
  bool is_far_fetched = false;  ///< The text can be read so, but hardly anyone would mean it.

  /// In one line: "4 items, capacity 10, from a table; each item is read as weight, then value".
  [[nodiscard]] std::string understood() const;
  /// Whether one of its suggested_flags is of that kind.
  [[nodiscard]] bool needs(Need need) const;
};

using EntrySink = std::function<void(Entry)>;

/// Runs `read`, which fills in an entry, and turns an `InputError` into an invalid entry: one bad
/// instance must not cost the user the rest of the file.
Entry read_entry(int line, const std::function<void(Entry&)>& read);

/// A flag that is part of the instance or tells how to read it, such as `--capacity`.
struct Parameter {
  std::string_view name;
  std::string_view placeholder;
  std::string_view help;
  bool required = false;       ///< Unless the input states it.
  bool picks_reading = false;  ///< It only settles how to read a text, so entries offer its values.
  bool is_made_by_clicks = false;  ///< So the editor has a field for it only while it is set.
};

std::optional<std::string_view> find_parameter(const NamedValues& parameters,
                                               std::string_view name);

/// A classic way to get the search wrong. It is no option, so nothing switches it on by the way.
struct Mistake {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  std::string_view example;  ///< On which it goes wrong, with...
  NamedValues example_options = {};
  NamedValues needs = {};  ///< Options without which there is nothing to break.
  /// The settings must have those values.
  std::unique_ptr<Search> (*start)(const Instance& instance, const Settings& settings);
};

/// What sets the order of a search, for explaining it: the names of options, or else a sentence.
struct Ordering {
  std::string_view variables = "pick";
  std::string_view values = "values";
  std::string_view fixed = "Candidates are tried in a fixed order.";
};

/// One more heuristic, on top of those before it.
struct Rung {
  std::string_view label;
  std::string_view option;
  std::string_view value;
};

/// Why an instance cannot be searched with the value that this option has.
struct Objection {
  std::string_view option;
  std::string why;
};

/// What a random instance is wanted for.
struct GeneratorRequest {
  int size;
  const Settings& settings;
  const NamedValues& parameters;  ///< They will override the instance's own.
};

/// Random instances whose searches grow with their size. Each is one line, or else code.
struct Generator {
  int smallest = 0;
  int largest = 0;
  InstanceText (*make)(Random& random, const GeneratorRequest& request) = nullptr;
};

class Document;
class ParseContext;
class MoveValidator;

struct Problem {
  std::string_view name;  ///< As typed on the command line.
  std::string_view title;
  std::string_view about;
  std::string_view inline_example;
  std::vector<Option> options;
  std::vector<Parameter> parameters;
  /// Adds each instance of the input to the context. Throws `InputError` if the input as a whole
  /// makes no sense.
  void (*read)(ParseContext& context);
  /// A random instance of classroom size.
  InstanceText (*generate)(Random& random);
  /// Sizes that are each an input of their own, if there are such: for the chart of growth.
  std::vector<int> sizes = {};
  std::vector<Mistake> mistakes = {};
  /// For checking other programs' traces; null if that is not offered.
  std::unique_ptr<MoveValidator> (*validator)(const Instance& instance,
                                              const Settings& settings) = nullptr;
  Ordering ordering = {};
  /// The heuristics in the order to teach them. If empty, it is the order of the toggles.
  std::vector<Rung> ladder = {};
  bool is_code = false;  ///< An instance is typed, so the editor gives its text the room.
  /// Its own measures that tables of strategies have a column for. They come first among its
  /// measures.
  std::vector<std::string_view> costs = {};
  /// For options that suit only some instances. `start` throws `InputError` where this objects.
  std::optional<Objection> (*objection)(const Instance& instance, const Settings& settings) =
      [](const Instance&, const Settings&) { return std::optional<Objection>(); };
  Generator homework = {};
  /// Makes the stand-in for stored text that is refused now, so that the rest of its file opens.
  std::shared_ptr<const Instance> (*refused)(const InstanceText& text,
                                             const std::string& fault) = nullptr;
};

/// Throws `InputError`, listing the problem's mistakes, if it has none of that name.
const Mistake& require_mistake(const Problem& problem, std::string_view name);

/// Decodes `source.input` and reads every instance in it; there is at least one.
std::vector<Entry> read_entries(const Problem& problem, const InstanceText& source);
std::vector<Entry> read_decoded(const Problem& problem, std::string_view text,
                                const NamedValues& parameters);

/// The same, keeping none: for a text of very many instances, or one that many problems try.
void read_each(const Problem& problem, const Document& document, const NamedValues& parameters,
               const EntrySink& take);

/// The first instance. Throws `InputError` if it is invalid.
Entry read_first(const Problem& problem, const InstanceText& source);

}  // namespace backtrack
