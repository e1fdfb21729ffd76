#include "engine/cgroup.hpp"

#include <algorithm>
#include <climits>
#include <vector>

#include "engine/system_file.hpp"

namespace faceup::core::engine {
namespace {

// No limit is written as "max" or -1.
std::optional<std::uint64_t> positive_number(const std::string& path, std::size_t index = 0) {
  const std::optional<std::uint64_t> number = number_in(path, index);
  return number == 0U ? std::nullopt : number;
}

bool lists(const std::string& list, const std::string& item) {
  return (',' + list + ',').find(',' + item + ',') != std::string::npos;
}

// The table of mounts writes a space or a backslash in a path as three octal digits.
std::string unescaped(std::string path) {
  for (auto at = path.find('\\'); at != std::string::npos; at = path.find('\\', at + 1)) {
    int code = 0;
    for (const char digit : path.substr(at + 1, 3)) code = code * 8 + (digit - '0');
    path.replace(at, 4, 1, static_cast<char>(code));
  }
  return path;
}

class Groups {
 public:
  explicit Groups(const std::string& root)
      : root_(root),
        memberships_(lines_of(root + "/proc/self/cgroup")),
        mounts_(lines_of(root + "/proc/self/mountinfo")) {}

  // The folders of the process's group and of those above it. Version 1 has a tree for each controller, and
  // version 2 a single one, whose controller is "".
  [[nodiscard]] std::vector<std::string> folders(const std::string& controller) const {
    std::vector<std::string> found;
    const std::optional<std::string> group = group_in(controller);
    if (!group) return found;
    for (const std::string& line : mounts_) {
      const std::optional<Mount> mount = mount_of(line, controller);
      // A container sees only its own branch, though its group may be named from the host's root.
      if (!mount || !(*group + '/').starts_with(mount->branch + '/')) continue;
      for (std::string below = group->substr(mount->branch.size());; below.erase(below.rfind('/'))) {
        found.push_back(root_ + mount->folder + below);
        if (below.empty()) break;
      }
    }
    return found;
  }

 private:
  struct Mount {
    std::string branch, folder;
  };

  // From lines of "NUMBER:CONTROLLERS:GROUP".
  [[nodiscard]] std::optional<std::string> group_in(const std::string& controller) const {
    for (const std::string& line : memberships_) {
      const std::size_t first = line.find(':'), second = line.find(':', first + 1);
      if (second == std::string::npos) continue;
      if (lists(line.substr(first + 1, second - first - 1), controller)) return line.substr(second + 1);
    }
    return std::nullopt;
  }

  // From "ID PARENT DEVICE BRANCH FOLDER ... - TYPE SOURCE OPTIONS".
  static std::optional<Mount> mount_of(const std::string& line, const std::string& controller) {
    const std::size_t dash = line.find(" - cgroup");
    if (dash == std::string::npos) return std::nullopt;
    const std::string branch(field_of(line, 3)), folder(field_of(line, 4)), tail = line.substr(dash + 1);
    const std::string type(field_of(tail, 1)), options(field_of(tail, 3));
    if (controller.empty() ? type != "cgroup2" : !lists(options, controller)) return std::nullopt;
    return Mount{branch == "/" ? "" : unescaped(branch), unescaped(folder)};
  }

  std::string root_;
  std::vector<std::string> memberships_, mounts_;
};

std::optional<int> cores_of(std::optional<std::uint64_t> quota, std::optional<std::uint64_t> period) {
  if (!quota || !period) return std::nullopt;
  return static_cast<int>(std::min<std::uint64_t>((*quota + *period - 1) / *period, INT_MAX));
}

template <class Number>
void lower(std::optional<Number>& limit, std::optional<Number> other) {
  if (other) limit = std::min(limit.value_or(*other), *other);
}

}  // namespace

CgroupLimits read_cgroup_limits(const std::string& root) {
  const Groups groups(root);
  CgroupLimits limits;
  for (const std::string& folder : groups.folders("")) {
    lower(limits.cores,
          cores_of(positive_number(folder + "/cpu.max"), positive_number(folder + "/cpu.max", 1)));
    lower(limits.memory_bytes, positive_number(folder + "/memory.max"));
    lower(limits.memory_bytes, positive_number(folder + "/memory.high"));  // above it, a process crawls
  }
  for (const std::string& folder : groups.folders("cpu")) {
    lower(limits.cores, cores_of(positive_number(folder + "/cpu.cfs_quota_us"),
                                 positive_number(folder + "/cpu.cfs_period_us")));
  }
  // Here no limit is written as a vast one, which does no harm.
  for (const std::string& folder : groups.folders("memory")) {
    lower(limits.memory_bytes, positive_number(folder + "/memory.limit_in_bytes"));
  }
  return limits;
}

}  // namespace faceup::core::engine
