// Marks what a class has handed in, by replaying it, and matches it with the key.
#pragma once

#include "app/homework/key_file.hpp"
#include "app/homework/result_file.hpp"

namespace backtrack {

/// One file that was handed in.
struct MarkedFile {
  std::string name;
  std::size_t hash = 0;               ///< Of its bytes.
  std::optional<HandIn> result = {};  ///< Empty if it could not be replayed.
  std::string fault = {};             ///< Why not.
  std::string run = {};
  bool is_finished = false;
  std::optional<Step> questions = {};      ///< Of Predict.
  Counts driven = {};                      ///< Of Drive: the student's counts,
  std::optional<Step> program_nodes = {};  ///< and the program's nodes.

  /// Null unless it is the work of Predict.
  const Score* score() const { return result ? std::get_if<Score>(&result->work) : nullptr; }
};

enum class Standing : std::uint8_t { marked, missing, twice, wrong_sheet, unreadable, spare };
inline constexpr std::array<std::string_view, 6> standing_names{
    "marked", "missing", "twice", "wrong-sheet", "unreadable", "spare"};

/// A file that was handed in, or a sheet for which none was.
struct MarkRow {
  std::string sheet;  ///< Its number in the key. It is empty if there is no such sheet.
  std::string student;
  Standing standing;
  std::shared_ptr<const MarkedFile> file = {};
  std::string fault = {};
};

class Marking {
 public:
  enum class Keys : std::uint8_t { taken, ignored };
  /// Replays a result, or all that are in a folder or a zip, and takes any key among them. `name`
  /// stands for `path` in the marks. A file that is here already is not added again. If it throws
  /// `InputError`, nothing has changed.
  void add(const std::string& path, const std::string& name, Keys keys = Keys::taken);
  void set_key(HomeworkKey key);

  /// Empty if none has been added.
  const HomeworkKey& key() const { return key_; }
  bool has_files() const { return !files_.empty(); }
  bool has_results() const;
  /// The key's sheets in order, and then the files that belong to none.
  const std::vector<MarkRow>& rows() const { return rows_; }
  /// What has been added.
  const std::vector<std::string>& paths() const { return paths_; }

 private:
  /// The row of the key whose student handed this in, or null.
  const KeyRow* owner_of(const MarkedFile& file) const;
  MarkRow row_for(const std::shared_ptr<const MarkedFile>& file, const KeyRow* owner) const;
  void match();

  HomeworkKey key_;
  std::vector<std::shared_ptr<const MarkedFile>> files_;  ///< By name.
  std::vector<MarkRow> rows_;
  std::vector<std::string> paths_;
};

/// Reads key.csv, or the folder or the zip that holds it.
HomeworkKey read_key_file(const std::string& path);

}  // namespace backtrack
