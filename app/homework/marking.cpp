#include "app/homework/marking.hpp"

#include <fmt/format.h>

#include "app/files/disk.hpp"
#include "app/homework/submissions.hpp"
#include "core/input/similar_names.hpp"
#include "core/text/encoding.hpp"
#include "core/text/wording.hpp"

namespace backtrack {
namespace {

void replay_result(MarkedFile& file, HandIn result) {
  require_practicable(result.setup);
  if (const auto* score = std::get_if<Score>(&result.work)) {
    file.questions = questions_in(result);
    file.is_finished = file.questions && std::ssize(score->answered) >= *file.questions;
  } else {
    const std::unique_ptr<Search> own = result.setup.start();
    if (own->advance(furthest_answer) < furthest_answer) file.program_nodes = own->counts().nodes();
    Pane pane(result.setup, Scheduler::without_threads());
    const Drive drive(pane, std::get<Route>(result.work));
    file.is_finished = drive.rivals() != nullptr;
    file.driven = drive.counts();
  }
  file.run = run_code(result.setup);
  file.result = std::move(result);
}

MarkedFile marked(const std::string& name, const FileReader& read) {
  MarkedFile file{printable(name)};
  try {
    const std::string bytes = read();
    file.hash = std::hash<std::string>{}(bytes);
    replay_result(file, read_result(decode_text(bytes)));
  } catch (const InputError& error) {
    file.fault = located("", error);
  }
  return file;
}

bool is_table_name(std::string_view name) { return lowercase(name).ends_with(".csv"); }

/// Empty if the table is something else, such as a class list or earlier marks.
HomeworkKey key_in(const std::string& name, const FileReader& read) {
  std::string text;
  try {
    text = decode_text(read());
  } catch (const InputError&) {
    return {};
  }
  try {
    return is_key_text(text) ? read_homework_key(text) : HomeworkKey();
  } catch (const InputError& error) {
    throw InputError(located(name, error));
  }
}

/// "Lee, Ann" and "ann lee" are the same student.
bool is_same_student(std::string_view one, std::string_view other) {
  const auto sorted_words = [](std::string_view name) {
    std::vector<std::string> words;
    for (const std::string_view word : split_words(name, " ,;")) words.push_back(plain_name(word));
    std::ranges::sort(words);
    return words;
  };
  return !one.empty() && (are_one_name(one, other) || sorted_words(one) == sorted_words(other));
}

}  // namespace

void Marking::add(const std::string& path, const std::string& name, Keys keys) {
  Marking more = *this;
  std::string key_name;
  each_submission(path, name, [&](const std::string& inner, const FileReader& read) {
    if (to_path(inner).filename() == "key.html") return;
    if (is_table_name(inner)) {
      HomeworkKey key = keys == Keys::taken ? key_in(inner, read) : HomeworkKey();
      if (key.empty()) return;
      if (!key_name.empty() && key.front().run != more.key_.front().run)
        refuse("there are two keys, {} and {}; mark one set of homework at a time", key_name,
               inner);
      key_name = inner;
      more.key_ = std::move(key);
      return;
    }
    const auto file = std::make_shared<const MarkedFile>(marked(inner, read));
    const auto is_same = [&](const auto& old) {
      return old->name == file->name && old->hash == file->hash;
    };
    if (std::ranges::none_of(files_, is_same)) more.files_.push_back(file);
  });
  std::ranges::stable_sort(more.files_, {}, [](const auto& file) { return to_path(file->name); });
  more.paths_.push_back(path);
  more.match();
  *this = std::move(more);
}

void Marking::set_key(HomeworkKey key) {
  key_ = std::move(key);
  match();
}

bool Marking::has_results() const {
  return std::ranges::any_of(files_, [](const auto& file) { return file->result.has_value(); });
}

const KeyRow* Marking::owner_of(const MarkedFile& file) const {
  if (!file.result) return nullptr;
  const auto is_theirs = [&](const KeyRow& row) {
    return is_same_student(row.name, file.result->student);
  };
  const auto by_run = std::ranges::find(key_, file.run, &KeyRow::run);
  const auto by_name =
      by_run != key_.end() && is_theirs(*by_run) ? by_run : std::ranges::find_if(key_, is_theirs);
  const auto owner = by_name != key_.end() ? by_name : by_run;
  return owner == key_.end() ? nullptr : &*owner;
}

MarkRow Marking::row_for(const std::shared_ptr<const MarkedFile>& file, const KeyRow* owner) const {
  if (!file->result) return {"", "", Standing::unreadable, file, file->fault};
  MarkRow row{"", file->result->student, Standing::marked, file};
  if (key_.empty()) return row;
  if (owner != nullptr) row.sheet = owner->sheet;
  if (owner != nullptr && !owner->name.empty()) row.student = owner->name;
  const auto done = std::ranges::find(key_, file->run, &KeyRow::run);
  if (done == key_.end()) {
    row.fault = "not the sheet that was set: its instance or options are on no sheet of this key";
  } else if (done->name.empty()) {
    row.sheet = done->sheet;  // Anybody may do a spare sheet.
  } else if (&*done != owner) {
    row.fault =
        fmt::format("not the sheet that was set: it is sheet {}, for {}", done->sheet, done->name);
  }
  if (!row.fault.empty()) row.standing = Standing::wrong_sheet;
  return row;
}

void Marking::match() {
  std::map<const KeyRow*, std::vector<MarkRow>> by_owner;
  std::set<std::string> sheets_done;
  for (const auto& file : files_) {
    const KeyRow* owner = owner_of(*file);
    sheets_done.insert(by_owner[owner].emplace_back(row_for(file, owner)).sheet);
  }
  const bool has_names =
      std::ranges::any_of(key_, [](const KeyRow& row) { return !row.name.empty(); });
  rows_.clear();
  for (const KeyRow& sheet : key_) {
    const std::vector<MarkRow>& own = by_owner[&sheet];
    rows_.insert(rows_.end(), own.begin(), own.end());
    const bool is_spare = has_names && sheet.name.empty();
    if (own.empty() && !sheets_done.contains(sheet.sheet))
      rows_.push_back({sheet.sheet, sheet.name, is_spare ? Standing::spare : Standing::missing});
  }
  rows_.insert(rows_.end(), by_owner[nullptr].begin(), by_owner[nullptr].end());

  std::map<std::pair<std::string, std::string>, std::vector<MarkRow*>> by_work;
  for (MarkRow& row : rows_) {
    if (row.standing == Standing::marked)
      by_work[{row.file->run, key_.empty() ? plain_name(row.student) : ""}].push_back(&row);
  }
  for (const auto& [work, same] : by_work) {
    for (MarkRow* row : same) row->standing = same.size() > 1 ? Standing::twice : Standing::marked;
  }
}

HomeworkKey read_key_file(const std::string& path) {
  if (is_folder(to_path(path)) || is_zip_name(path)) {
    Marking inside;
    inside.add(path, path);
    if (inside.key().empty()) refuse("{} holds no key.csv", path);
    return inside.key();
  }
  const std::string bytes = read_file(path);
  try {
    return read_homework_key(decode_text(bytes));
  } catch (const InputError& error) {
    throw InputError(located(path, error));
  }
}

}  // namespace backtrack
