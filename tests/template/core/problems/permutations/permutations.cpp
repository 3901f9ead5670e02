#include "tests/template/core/problems/permutations/permutations.hpp"

#include "core/reading/parse_context.hpp"
#include "core/search/engine/search_of.hpp"
#include "core/text/lines.hpp"
#include "tests/template/core/problems/permutations/narration.hpp"

namespace backtrack::permutations {
namespace {

/// It begins the written form, so that a pasted text is recognised as this problem's.
constexpr std::string_view text_heading = "permutations of";

/// Each option becomes a toggle in the window, and a flag on the command line.
std::vector<Option> options() {
  return {
      {.name = "used",
       .title = "Letters in use",
       .values = {{"reject", "Every letter", "Try every letter, and reject those in the row."},
                  {"skip", "Only unused letters", "Try only the letters that have no place yet."}},
       .plain = "reject"},
      find_option("all")};
}

/// Throws `InputError` unless the letters are an instance.
Word checked_word(std::string_view letters) {
  for (const char letter : letters) {
    if (letter < 'A' || letter > 'Z')
      refuse("{} is not a word in capital letters", in_quotes(letters));
    if (std::ranges::count(letters, letter) > 1) refuse("the letter {} is there twice", letter);
  }
  if (letters.empty() || letters.size() > max_letters)
    refuse("a word has from 1 to {} letters, not {}", max_letters, letters.size());
  return {std::string(letters)};
}

/// Turns the user's text into an instance. What `refuse` throws becomes its error message.
void read(ParseContext& context) {
  constexpr int first_line = 1;  // An error is shown with this line number.
  context.add(first_line, [&](Entry& entry) {
    std::string_view text = trimmed(context.document.text());
    entry.loose = !text.starts_with(text_heading);  // A bare word could be another problem's.
    if (!entry.loose) text.remove_prefix(text_heading.size());
    entry.instance = make_instance(checked_word(trimmed(text)));
  });
}

InstanceText random_word(Random& random, int size) {
  std::string alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  random.shuffle(alphabet);
  return write_text({alphabet.substr(0, size)});
}

}  // namespace

Problem problem() {
  return {.name = "permutations",
          .title = "Permutations",
          .about = "Put the letters of a word in a row, in every order.",
          .inline_example = "CAT",
          .options = options(),
          .parameters = {},
          .read = read,
          .generate = [](Random& random) { return random_word(random, random.between(3, 4)); },
          // For homework, the program tries sizes in this range until the searches suit.
          .homework = {.smallest = 1,
                       .largest = max_letters,
                       .make = [](Random& random, const GeneratorRequest& request) {
                         return random_word(random, request.size);
                       }}};
}

InstanceText write_text(const Word& word) {
  return {fmt::format("{} {}", text_heading, word.letters)};
}

std::string summarise(const Word& word) { return count_of(std::ssize(word.letters), "letter"); }

std::unique_ptr<Search> start_search(const std::shared_ptr<const Word>& word,
                                     const Settings& settings) {
  // `Hooks` lists the optional functions that the problem has. See core/search/engine/contract.hpp.
  return make_search<Hooks{.variable = true}>(
      Rules{word->letters, settings.get<Used>("used"), settings.get<Find>("find")});
}

}  // namespace backtrack::permutations
