#include "app/homework/homework_export.hpp"

#include "app/export/copying.hpp"
#include "app/files/disk.hpp"
#include "app/homework/key_file.hpp"
#include "app/homework/submissions.hpp"
#include "app/workspace/workspace_file.hpp"
#include "core/text/escaping.hpp"
#include "core/text/lines.hpp"
#include "core/text/wording.hpp"
#include "visualizers/export/page.hpp"
#include "visualizers/export/svg.hpp"

namespace backtrack {
namespace {

/// Describes each option that steers the search, so that there is one right answer.
std::string rules_html(const Setup& setup) {
  std::string html;
  const auto add = [&](std::string_view title, std::string_view rule) {
    html += fmt::format("<p class=item><span>•</span><b>{}.</b> {}</p>\n", xml_text(title),
                        xml_text(rule));
  };
  for (const Option& option : setup.settings.table()) {
    if (setup.settings.has_effect(option))
      add(option.title, setup.settings.value(option.name).help);
  }
  if (setup.problem->ordering.fixed != Ordering().fixed)
    add("Order", setup.problem->ordering.fixed);
  add("Ties", !setup.start()->traits().is_depth_first
                  ? "Of equal bounds, take the deepest node, then the oldest. Otherwise take what "
                    "is listed first."
                  : "Where these rules leave a choice, take what is listed or numbered first.");
  return html;
}

std::string board_html(const Setup& setup) {
  const Typefaces fonts;
  const Theme theme = Theme::of(ThemeKind::light);
  Sheet sheet{{theme, fonts}, {460, 440}};
  draw_board(sheet.scene,
             {*setup.start_on_screen(), Rect{0, 0, sheet.size.x, sheet.size.y}.inset(4)});
  return html_figure(encode_svg(sheet));
}

/// The instance as it would be typed. It is left out where that counts from 0 and the board from 1.
std::string typed_instance_html(const HomeworkSheet& sheet) {
  if (sheet.result.answer.base != 0) return {};
  std::string instance = sheet.setup.instance->write().input;
  if (instance.find_first_of(" \n") == std::string::npos)
    instance = joined(split_words(joined(split_words(instance, ","), ", "), "/"), "\n");
  for (const auto& [name, value] : sheet.text.parameters)
    instance += fmt::format("\n{}: {}", name, value);
  return "<p class=aside>The same instance, as you would type it:</p>" + html_block(instance);
}

std::string what_to_draw(const Search& search) {
  if (const std::string_view own = view_for(search).on_paper; !own.empty()) return xml_text(own);
  return fmt::format("Mark each rejected candidate with ✕.{}",
                     search.traits().cuts_by_best ? " Write each node's bound in it." : "");
}

std::string sheet_html(const HomeworkSheet& sheet, const std::string& number,
                       std::string_view student) {
  const Setup& setup = sheet.setup;
  return html_page(fmt::format("{}: sheet {}", setup.problem->title, number),
                   fmt::format(R"(<div class=sheet><p class=line>Name: {}</p>
<p>{} Carry out the search by hand, by these rules, and draw its tree.</p>
<div class=columns><div>{}</div><div>{}</div></div>{}
<div class="room aside">Your tree. {}</div>
<div class=columns><p class=line>Answer:</p><p class=line>Nodes, with the root:</p></div>
<p class=aside>To do it on screen, open {}.toml in Backtrack Lab, predict each step, and press Hand in.</p></div>
)",
                               xml_text(student), xml_text(setup.problem->about), board_html(setup),
                               rules_html(setup), typed_instance_html(sheet),
                               what_to_draw(*setup.start()), number));
}

std::string on_one_line(std::string_view picture) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_words(picture, "\n"))
    lines.push_back(joined(split_words(line), " "));
  return joined(lines, " / ");
}

/// Leaves out the board if the tree would have to fold beside it.
std::string key_picture(const Setup& setup) {
  const RunPicture both = picture_of(setup, Subject::both);
  return both.is_folded ? picture_of(setup, Subject::tree).svg : both.svg;
}

/// The contents of files, by their names.
using Files = std::map<std::string, std::string>;

std::string key_path_for(const std::string& path) {
  if (is_zip_name(path)) return std::string(path).insert(path.size() - 4, "-key");
  std::filesystem::path folder = to_path(path).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  if (folder.filename() == "." || folder.filename() == "..")
    folder = full_path(folder / "key").parent_path();
  return to_text(folder) + "-key";
}

/// The files to write, by their whole paths: one archive, or each file in the folder.
Files placed_in(const std::string& path, const Files& files) {
  if (is_zip_name(path)) return {{path, zip_of(files)}};
  Files placed;
  for (const auto& [name, bytes] : files) placed[to_text(to_path(path) / name)] = bytes;
  return placed;
}

/// Other sheets may have been handed out already, and then their key is the only one.
void refuse_to_replace(const Files& placed) {
  for (const auto& [path, bytes] : placed) {
    if (is_ordinary_file(to_path(path)) && read_file(path) != bytes)
      refuse("{} is there already and is not the same, so nothing was written; choose another name",
             path);
  }
}

void refuse_key_among_sheets(const std::string& key_path) {
  std::filesystem::path folder = full_path(to_path(key_path));
  while (folder.has_relative_path()) {
    folder = folder.parent_path();
    for (const std::string first : {"01", "001"}) {
      if (file_exists(folder / (first + ".html")) && file_exists(folder / (first + ".toml")))
        refuse(
            "{} holds sheets, so students would get a key that is written there; choose another "
            "folder",
            to_text(folder));
    }
  }
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(to_path(path), error);
  if (error) refuse("cannot make the folder {}: {}", path, error.message());
}

class HomeworkExport final : public Export {
 public:
  HomeworkExport(HomeworkOrder order, std::string path)
      : order_(std::move(order)), path_(std::move(path)) {
    report_ = {"Drawing instances"};
  }

  Work write_some(Deadline deadline) override {
    while (written_ < order_.count) {
      const bool has_all = draw_.advance();
      if (has_all) add_sheet(draw_.sheets()[written_]);
      report_ = {fmt::format(
          "{} {} of {}", has_all ? "Wrote sheet" : "Found instance",
          has_all ? ++written_ : std::min<std::ptrdiff_t>(std::ssize(draw_.sheets()), order_.count),
          order_.count)};
      if (deadline.passed()) return Work::more;
    }
    write();
    report_ = {fmt::format("Wrote {} to {}. Keep {} and the seed, {}, to yourself.",
                           count_of(order_.count, "sheet"), path_, key_path_, order_.seed)};
    return Work::done;
  }

 private:
  void add_sheet(HomeworkSheet sheet) {
    const std::string number = fmt::format("{:0{}}", written_ + 1, order_.count > 99 ? 3 : 2);
    const std::string student = written_ < std::ssize(order_.names) ? order_.names[written_] : "";
    Setup& setup = sheet.setup;
    setup.title = "Sheet " + number + (student.empty() ? "" : ": " + student);
    const Score blank{.answered = {}, .student = student, .is_sheet = true};
    files_[number + ".toml"] = write_workspace(Snapshot{side_by_side({setup}), blank});
    files_[number + ".html"] = sheet_html(sheet, number, student);

    const Counts& counts = sheet.result.counts;
    const std::string answer = answer_text(sheet.result);
    const std::string& solution = sheet.solution;
    // The space before the flags keeps a spreadsheet from taking them for a formula.
    table_ += fmt::format("{},{},{},{},{},{},{},{},{},{}\r\n", number, csv_text(student),
                          csv_text(trimmed(sheet.text.input)),
                          quoted_cell(flags_of(sheet.text.parameters, setup.settings,
                                               Settings(setup.problem->options), Shell::posix)),
                          counts.nodes(), counts.tried(), csv_text(answer),
                          csv_text(on_one_line(solution)), run_code(setup), order_.seed);
    constexpr std::size_t longest_in_a_row = 40;
    const std::string line = on_one_line(solution);
    key_rows_ +=
        fmt::format("<tr><td>{}<td>{}<td>{}<td>{}<td>{}<td>{}\n", number, xml_text(student),
                    xml_text(line.size() > longest_in_a_row ? answer : answer + ": " + line),
                    counts.nodes(), counts.tried(), run_code(setup));
    key_pictures_ += fmt::format("<section class=worked>{}{}</section>\n",
                                 html_figure(key_picture(setup)), html_block(solution));
  }

  std::string key_html() const {
    return html_page(
        fmt::format("{}: the key", order_.problem->title),
        fmt::format(
            "{}<p class=aside>The seed of these sheets is {}.</p>\n<section><table>\n"
            "<tr><th>Sheet<th>Name<th>Answer<th>Nodes<th>Tried<th>Run\n{}</table></section>\n{}",
            rules_html(draw_.sheets().front().setup), order_.seed, key_rows_, key_pictures_));
  }

  void write() const {
    const Files key =
        placed_in(key_path_, {{"key.csv", csv_file(table_)}, {"key.html", key_html()}});
    const Files sheets = placed_in(path_, files_);
    refuse_to_replace(sheets);
    refuse_to_replace(key);
    refuse_key_among_sheets(key_path_);
    if (!is_zip_name(path_)) {
      for (const char* name : {"key.csv", "key.html"}) {
        if (file_exists(to_path(path_) / name))
          refuse("{} holds a {}, which students would get too; choose another name", path_, name);
      }
      make_folder(path_);
      make_folder(key_path_);
    }
    // The key comes first, so that a failure never leaves sheets without one.
    for (const Files* files : {&key, &sheets}) {
      for (const auto& [path, bytes] : *files) write_file(path, bytes);
    }
  }

  HomeworkOrder order_;
  std::string path_;
  std::string key_path_ = key_path_for(path_);
  HomeworkDraw draw_{order_};
  std::ptrdiff_t written_ = 0;
  Files files_;
  std::string table_ = "sheet,name,input,flags,nodes,tried,answer,solution,run,seed\r\n";
  std::string key_rows_;
  std::string key_pictures_;
};

}  // namespace

std::unique_ptr<Export> homework_export(HomeworkOrder order, std::string path) {
  return std::make_unique<HomeworkExport>(std::move(order), std::move(path));
}

}  // namespace backtrack
