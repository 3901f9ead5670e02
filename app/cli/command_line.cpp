// The grammar of the command line. The problems' own flags come from their tables.
#include <CLI/CLI.hpp>

#include "app/cli/request.hpp"
#include "app/files/model_file.hpp"
#include "core/catalog/catalog.hpp"
#include "core/input/row.hpp"

namespace backtrack {
namespace {

enum class Operands : std::uint8_t { none, optional, required, with_trace, script, problem };

struct Verb {
  std::string_view name;
  std::string_view about;
  Exit (*run)(const Request&);
  Operands operands;
  std::vector<Parameter> flags;  ///< A switch has no placeholder.
};

std::vector<Verb> verbs() {
  const Parameter json{"json", "", "Print JSON, one object a line."};
  const Parameter theme{"theme", "light|dark|high-contrast", "The colours."};
  const Parameter mistake{"mistake", "NAME",
                          "Break the search on purpose; 'backtrack list' has the names."};
  const Parameter base{
      "base", "0|1",
      "What the trace counts rows, columns, cells, vertices, colours and items from."};
  const Parameter max_steps{"max-steps", "N", "Stop a search after N steps."};
  return {
      {"",
       "Backtrack Lab steps through backtracking search. With no command, it opens the window.",
       window_command,
       Operands::optional,
       {{"step", "N", "Open at this step."},
        {"size", "WxH", "The size of the window, such as 1920x1080."},
        theme,
        mistake,
        {"trace", "FILE", "Check another program's trace, and open it at its first fault."},
        base,
        {"slide", "N", "Open a lesson at this slide."},
        {"present", "", "Start in full screen, with large type."},
        {"no-threads", "", "Search between frames, on the window's own thread."},
        {"screenshot", "OUT.png", "Draw the step, save the picture and exit."},
        {"report", "OUT.json", "After each frame, write what the window shows, for scripts."}}},
      {"list",
       "List the problems with their options and examples, and the lessons.",
       list_command,
       Operands::none,
       {json}},
      {"solve",
       "Search, and print the answer and the counts.",
       solve_command,
       Operands::required,
       {json, max_steps}},
      {"trace",
       "Print the events of a search, one JSON object a line.",
       trace_command,
       Operands::required,
       {{"from", "A", "The first step to print."},
        {"to", "B", "The last step to print."},
        {"why", "", "Add the causes of each prune and forced move."},
        {"lines", "", "Add each statement that a recorded program ran."},
        mistake,
        max_steps}},
      {"compare",
       "Solve with every combination of some options.",
       compare_command,
       Operands::required,
       {{"vary", "OPTION[,OPTION]", "The options to vary, or all."},
        json,
        {"csv", "", "Print CSV."},
        max_steps}},
      {"estimate",
       "Estimate the nodes of the whole tree by Knuth's random probes.",
       estimate_command,
       Operands::required,
       {{"probes", "N", "The number of probes; 10,000 unless given."}, json}},
      {"export",
       "Write a picture, an animation, the tree, the counts or a lesson's handout.",
       export_command,
       Operands::required,
       {{"output", "OUT",
         "The file: .svg, .png, .gif, .dot, .tex or .csv; for lesson:NAME or a lesson's file, "
         ".html."},
        {"step", "N", "The step to show; the last unless given."},
        {"from", "A", "The first step of a .gif or .csv."},
        {"to", "B", "The last step of a .gif or .csv."},
        {"view", "both|board|tree|ladder", "What to draw."},
        {"whole", "", "Do not fold the tree to fit a page."},
        {"worksheet", "", "Leave the labels of the tree blank, or the answers of a lesson."},
        {"notes", "", "Put the speaker's notes into a lesson's handout."},
        {"speed", "N", "The steps a second of a .gif; 2 unless given."},
        mistake,
        theme}},
      {"homework",
       "Write a different instance for each student, and the key.",
       homework_command,
       Operands::problem,
       {{"output", "FOLDER",
         "The folder or .zip for the sheets. The key goes beside it, in FOLDER-key. It is "
         "required."},
        {"count", "N", "The number of sheets; one for each name unless given."},
        {"nodes", "LOW-HIGH", "How many nodes each search has; 8-30 unless given."},
        {"names", "FILE", "The class list: a spreadsheet's CSV, or a name on each line."},
        {"seed", "S", "The same seed gives the same sheets. Without it, one is drawn."}}},
      {"check",
       "Name the first fault in another program's trace, or mark what students handed in.",
       check_command,
       Operands::with_trace,
       {json,
        base,
        {"key", "KEY.csv", "The homework's key, so that the marks have a row for every sheet."},
        {"output", "OUT.csv", "Where the marks go, instead of standard output."}}},
      {"code",
       "Print a whole program that makes this search, with the instance in it.",
       code_command,
       Operands::required,
       {{"language", "python|java|cpp", "Python unless given. Java's class is Main."}}},
      {"record",
       "Run a file in Python, Java, C++ or C, and write down its recursive calls, for the problem "
       "'program'.",
       record_command,
       Operands::script,
       {{"output", "RECORDING", "The file to write. It is required."},
        {"call", "EXPRESSION", "What to call, such as solve(8), in the file's own language."},
        {"stdin", "FILE", "What the program reads from the keyboard."},
        {"expect", "TEXT",
         "What it should print, or the call give. In Python, small edits are then tried. "
         "--call and --expect may be repeated in pairs."},
        {"max-calls", "N", "Stop after N recursive calls; 100,000 unless given."},
        {"max-seconds", "N", "Stop after N seconds; 20 unless given."}}},
  };
}

constexpr std::string_view trace_help = R"(
A trace has an event a line: choose VAR VALUE, unchoose, solution, and optionally
prune VAR VALUE and forced VAR VALUE. Other lines are ignored. VAR and VALUE are a cell and
a digit, a row and a column, an item and 1 or 0, or a vertex and a colour. All but the digit
count from 0, or from --base. Sudoku also takes ROW COLUMN DIGIT.

'backtrack check FOLDER' replays the results that students saved from Predict or Drive, and
prints their scores as CSV. FOLDER may be a zip.
)";

void add_flag(CLI::App& app, Request& request, const Parameter& flag, bool hidden = false) {
  const std::string name(flag.name);
  const std::string spelling = (name == "output" ? "-o,--" : "--") + name;
  if (app.get_option_no_throw("--" + name) != nullptr) return;
  CLI::Option* option =
      flag.placeholder.empty()
          ? app.add_flag_callback(spelling, [&request, name] { request.flags[name] = ""; })
          : app.add_option_function<std::string>(spelling,
                                                 [&request, name](const std::string& value) {
                                                   request.flags[name] = value;
                                                   request.every_value[name].push_back(value);
                                                 })
                ->type_name(std::string(flag.placeholder))
                ->trigger_on_parse();
  option->description(std::string(flag.help));
  if (hidden) option->group("");
}

/// Adds every problem's flags, and describes them by problem below the help.
void add_problem_flags(CLI::App& app, Request& request, bool checks_traces) {
  std::string footer =
      "Problems and their options (the first value is the default, unless the input implies "
      "another):\n";
  for (const Problem& problem : offered_problems()) {
    const std::size_t before = footer.size();
    footer += fmt::format("  {} {}\n", problem.name, problem.inline_example);
    for (const Option& option : problem.options) {
      add_flag(app, request, {option.name, "VALUE", ""}, true);
      footer += fmt::format("      --{} {}\n", option.name, option.value_names());
    }
    for (const Parameter& parameter : problem.parameters) {
      add_flag(app, request, parameter, true);
      footer += fmt::format("      --{} {}\n", parameter.name, parameter.placeholder);
    }
    if (checks_traces && problem.validator == nullptr) footer.resize(before);
  }
  if (checks_traces) footer += trace_help;
  app.footer(footer +
             "\nExit status: 0 done, 1 check found a fault, 2 bad input or usage, 3 stopped.");
}

void describe(CLI::App& app, const Verb& verb, Request& request) {
  for (const Parameter& flag : verb.flags) add_flag(app, request, flag);
  if (verb.operands == Operands::script) {
    app.add_option("FILE", request.input, "The program, or - for standard input.")
        ->type_name("")
        ->required();
    app.footer(
        "Exit status: 0 it finished, 2 it could not start, 3 it was stopped or raised an error.");
  }
  if (verb.operands == Operands::none || verb.operands == Operands::script) return;
  app.add_option("PROBLEM", request.problem,
                 verb.operands != Operands::optional
                     ? "One of the problems below."
                     : "One of the problems below, a file or a link to open, or lesson:NAME.")
      ->type_name("")
      ->required(verb.operands != Operands::optional);
  if (verb.operands != Operands::problem) {
    app.add_option("INPUT", request.input,
                   "A file, - for standard input, example:NAME, or the text itself.")
        ->type_name("");
    add_flag(app, request,
             {"instance", "K", "Only the Kth instance of the input, counting from 1."});
  }
  if (verb.operands == Operands::with_trace)
    app.add_option("TRACE", request.trace, "A file, or - for standard input.")->type_name("");
  add_flag(app, request, {"seed", "S", "The seed of whatever is random; 1 unless given."});
  add_problem_flags(app, request, verb.operands == Operands::with_trace);
}

/// Any number of them may stand anywhere after `csp`, which the other operands may not.
std::vector<std::string> take_data_files(std::vector<std::string>& arguments) {
  std::vector<std::string> files;
  for (auto it = std::ranges::find(arguments, "csp"); it != arguments.end(); ++it) {
    if (!is_data_file(*it) || is_among(it[-1], "-o --output --screenshot --report")) continue;
    files.push_back(*it);
    it = arguments.erase(it) - 1;
  }
  return files;
}

}  // namespace

/// Each verb is parsed on its own, so that "list" can never be mistaken for an input.
Exit parse_and_run(std::vector<std::string> arguments) {
  const std::vector<Verb> table = verbs();
  auto verb = std::ranges::find(table, arguments.empty() ? "" : arguments.front(), &Verb::name);
  if (verb == table.end()) verb = table.begin();
  if (!verb->name.empty()) arguments.erase(arguments.begin());

  std::string about(verb->about);
  if (verb->name.empty()) {
    about += "\n\nCommands, each with its own --help:\n";
    for (const Verb& other : std::span(table).subspan(1))
      about += fmt::format("  {:<10}{}\n", other.name, other.about);
  }
  const std::string program =
      verb->name.empty() ? "backtrack" : fmt::format("backtrack {}", verb->name);
  CLI::App app(about, program);
  app.allow_windows_style_options(false);
  app.set_version_flag("--version", "Backtrack Lab " BACKTRACK_VERSION);
  Request request;
  describe(app, *verb, request);
  request.data = take_data_files(arguments);
  try {
    std::ranges::reverse(arguments);  // As CLI11 wants them.
    app.parse(arguments);
  } catch (const CLI::Success& request_for_text) {
    app.exit(request_for_text);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    refuse("{}; see '{} --help'", error.what(), program);
  }
  return verb->run(request);
}

}  // namespace backtrack
