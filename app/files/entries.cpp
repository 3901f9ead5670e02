#include "app/files/entries.hpp"

#include <utility>

#include "core/reading/entry.hpp"

namespace backtrack {

void Entries::add(Entry entry) {
  constexpr std::size_t most_whole = 10'000;
  if (entry.instance || entry.flawed) ++valid_;
  if (whole_.size() < most_whole) {
    whole_.push_back(std::move(entry));
    return;
  }
  InstanceText text = entry.instance ? entry.instance->write() : InstanceText();
  const std::string bytes = std::exchange(entry.name, {}) + '\n' + text.input;
  bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
  entry.instance = entry.flawed = nullptr;
  const auto remarks = [](const Entry& of) {
    return std::tie(of.fault, of.notes, of.presets, of.suited, of.form, of.suggested_flags);
  };
  const int line = entry.line;
  if (kinds_.empty() || remarks(kinds_.back().entry) != remarks(entry) ||
      kinds_.back().parameters != text.parameters)
    kinds_.push_back({std::move(entry), std::move(text.parameters)});
  packed_.push_back({static_cast<std::uint32_t>(bytes_.size()),
                     static_cast<std::uint32_t>(kinds_.size() - 1), line});
}

Entry Entries::operator[](std::size_t index) const {
  if (index < whole_.size()) return whole_[index];
  if (latest_ && latest_->first == index) return latest_->second;
  const std::size_t place = index - whole_.size();
  const auto [end, kind, line] = packed_.at(place);
  const std::string bytes(bytes_.begin() + (place == 0 ? 0 : packed_[place - 1].end),
                          bytes_.begin() + end);
  const std::size_t name_end = bytes.find('\n');
  Entry entry = kinds_[kind].entry;
  entry.name = bytes.substr(0, name_end);
  entry.line = line;
  if (entry.fault.empty())
    entry.instance = read_decoded(*problem_, bytes.substr(name_end + 1), kinds_[kind].parameters)
                         .front()
                         .instance;
  latest_ = {index, entry};
  return entry;
}

}  // namespace backtrack
