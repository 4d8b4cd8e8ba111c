#include "pipeline/project/journal.h"

#include "formats/io/hash/content_hash.h"
#include "formats/io/json.h"
#include "formats/platform/file_lock.h"
#include "formats/platform/file_system.h"
#include "pipeline/project/source_file.h"

#include <ranges>
#include <set>

namespace orrery {
namespace {

constexpr int journal_format = 1;

// Renaming the first to the second is what makes the changes final.
constexpr std::string_view open_journal_name = "journal";
constexpr std::string_view closed_journal_name = "journal.done";

std::string private_path(std::string_view name) {
    return fmt::format("{}/{}", private_folder, name);
}

/// A link counts, whatever it leads to.
bool is_present(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

/// Where letter case does not count, a file is not in its own way.
bool is_in_the_way(const fs::path& from, const fs::path& to) {
    std::error_code ignored;
    return is_present(to) && !fs::equivalent(from, to, ignored);
}

/// The lock's file stays, so that taking the lock again needs no room on the disk.
FileLock lock_journal(const fs::path& root) {
    std::error_code ignored;
    fs::create_directories(root / private_folder, ignored);
    return {root / private_path("journal.lock"), FileLock::Mode::File};
}

class Journal {
public:
    Journal(const ProjectFiles& project, Diagnostics& problems) : root_(project.root()), problems_(problems) {}

    bool begin(const FileChanges& changes) {
        for (std::set<std::string> vacated; const FileMove& move : changes.moves) {
            if (!is_possible(move, vacated)) {
                return false;
            }
            vacated.insert(move.from);
        }
        Json entries{{"format", journal_format}, {"writes", Json::array()}, {"moves", Json::array()}};
        for (const Output& file : changes.writes) {
            entries["writes"].push_back(Json::array({file.path, content_hash(file.bytes)}));
        }
        for (const FileMove& move : changes.moves) {
            entries["moves"].push_back(Json::array({move.from, move.to}));
        }
        const std::string path = private_path(open_journal_name);
        return take_entries(entries) && write_file(root_ / path, Json::to_cbor(entries), Reporter(problems_, path));
    }

    bool load(std::string_view name) {
        const Reporter report(problems_, private_path(name));
        const std::optional<Bytes> file = read_file(root_ / private_path(name), report);
        try {
            const Json entries = Json::from_cbor(file.value_or(Bytes()));
            if (entries.at("format") == journal_format) {
                return take_entries(entries);
            }
            report.error("this journal is from a later Orrery; open the project with that");
        } catch (const Json::exception&) {
            report.error("this journal is damaged; delete it, and check the project");
        }
        return false;
    }

    bool stage(const std::vector<Output>& files) const {
        return std::ranges::all_of(std::views::iota(std::size_t{0}, files.size()),
                                   [&](std::size_t index) { return stage(writes_[index], files[index].bytes); });
    }

    bool commit() const {
        const auto replace = [this](const Write& write) { return rename(write.fresh, write.target, write.path); };
        const auto move = [this](const FileMove& each) {
            return rename(root_ / each.from, root_ / each.to, each.from);
        };
        return std::ranges::all_of(writes_, replace) && std::ranges::all_of(moves_, move) && close();
    }

    /// Safe to run again after being cut short.
    bool roll_back() const {
        const auto move_back = [this](const FileMove& move) {
            const bool was_made = is_present(root_ / move.to) && !is_in_the_way(root_ / move.to, root_ / move.from);
            return !was_made || rename(root_ / move.to, root_ / move.from, move.to);
        };
        const auto restore = [this](const Write& write) {
            const bool was_made = is_present(write.backup) && content_hash_of_file(write.target) == write.hash;
            return !was_made || rename(write.backup, write.target, write.path);
        };
        return std::ranges::all_of(std::views::reverse(moves_), move_back) &&
               std::ranges::all_of(writes_, restore) && close();
    }

    /// Removes what a closed journal leaves behind.
    void clear_away() const {
        std::error_code ignored;
        for (const Write& write : writes_) {
            fs::remove(write.fresh, ignored);
            fs::remove(write.backup, ignored);
        }
        for (const FileMove& move : moves_) {
            remove_empty_folders(move.from);
            remove_empty_folders(move.to);
        }
        fs::remove(root_ / private_path(closed_journal_name), ignored);
    }

private:
    struct Write {
        std::string path;
        std::string hash; ///< The hash of the new bytes.
        fs::path target;  ///< With links followed.
        fs::path fresh;
        fs::path backup;
    };

    /// A file may take the place that an earlier move has left.
    bool is_possible(const FileMove& move, const std::set<std::string>& vacated) const {
        if (!is_present(root_ / move.from)) {
            Reporter(problems_, move.from).error("the file is no longer there; put it back");
        } else if (!vacated.contains(move.to) && is_in_the_way(root_ / move.from, root_ / move.to)) {
            Reporter(problems_, move.to).error("there is such a file already; rename that one first");
        } else {
            return true;
        }
        return false;
    }

    /// The private folder may be a link to anywhere.
    bool may_move(const fs::path& path) const {
        const fs::path in_private = path.lexically_normal().lexically_relative(private_folder);
        const bool is_private = !in_private.empty() && *in_private.begin() != "..";
        return check_inside(ProjectFiles(is_private ? root_ / private_folder : root_),
                            (is_private ? in_private : path).parent_path(), Reporter(problems_, path));
    }

    bool take_entries(const Json& entries) {
        for (const Json& entry : entries.at("writes")) {
            const std::string path = entry.at(0);
            std::error_code ignored;
            const fs::path target = fs::weakly_canonical(root_ / path, ignored);
            const auto beside = [&](std::string_view role) {
                return target.parent_path() / fmt::format(".orrery-{}-{}.tmp", role, writes_.size());
            };
            writes_.push_back({path, entry.at(1), target, beside("new"), beside("old")});
        }
        for (const Json& entry : entries.at("moves")) {
            moves_.push_back({entry.at(0), entry.at(1)});
        }
        return std::ranges::all_of(
            moves_, [this](const FileMove& move) { return may_move(move.from) && may_move(move.to); });
    }

    bool stage(const Write& write, ByteView bytes) const {
        const Reporter report(problems_, write.path);
        const std::optional<Bytes> old = read_file(write.target, report);
        if (old && !is_writable(write.target)) {
            report.error("cannot write the file: it is read-only");
            return false;
        }
        if (!old || !write_file(write.backup, *old, report) || !write_file(write.fresh, bytes, report)) {
            return false;
        }
        std::error_code ignored;
        for (const fs::path& copy : {write.backup, write.fresh}) {
            fs::permissions(copy, fs::status(write.target, ignored).permissions(), ignored);
        }
        return true;
    }

    bool rename(const fs::path& from, const fs::path& to, const std::string& subject) const {
        std::error_code error;
        fs::create_directories(to.parent_path(), error);
        if (!error) {
            fs::rename(from, to, error);
        }
        if (error) {
            Reporter(problems_, subject).error("cannot move or replace the file: {}", error.message());
        }
        return !error;
    }

    /// Makes the changes final, after syncing every earlier rename to the disk.
    bool close() const {
        std::set<fs::path> folders;
        for (const Write& write : writes_) {
            folders.insert(write.target.parent_path());
        }
        for (const FileMove& move : moves_) {
            folders.insert({(root_ / move.from).parent_path(), (root_ / move.to).parent_path()});
        }
        std::ranges::for_each(folders, sync_folder);
        const std::string path = private_path(open_journal_name);
        const bool is_closed = rename(root_ / path, root_ / private_path(closed_journal_name), path);
        sync_folder(root_ / private_folder);
        return is_closed;
    }

    /// Folders at the top of the project stay.
    void remove_empty_folders(const fs::path& file) const {
        fs::path folder = file.parent_path();
        while (folder.has_parent_path() && remove_empty_folder(root_ / folder)) {
            folder = folder.parent_path();
        }
    }

    fs::path root_;
    Diagnostics& problems_;
    std::vector<Write> writes_;
    std::vector<FileMove> moves_;
};

bool has_journal(const ProjectFiles& project, std::string_view name) {
    return is_present(project.root() / private_path(name));
}

/// The caller holds the lock. Returns whether the project is whole.
bool settle_under_lock(const ProjectFiles& project, Diagnostics& problems) {
    if (Journal closed(project, problems);
        has_journal(project, closed_journal_name) && closed.load(closed_journal_name)) {
        closed.clear_away();
    }
    if (!has_journal(project, open_journal_name)) {
        return true;
    }
    Journal open(project, problems);
    if (!open.load(open_journal_name) || !open.roll_back()) {
        return false;
    }
    open.clear_away();
    Reporter(problems, private_path(open_journal_name))
        .warning("the editor stopped half-way through a change to several files, which has been taken back");
    return true;
}

} // namespace

bool change_files(const ProjectFiles& project, const FileChanges& changes, Diagnostics& problems) {
    if (changes.writes.empty() && changes.moves.empty()) {
        return true;
    }
    const FileLock lock = lock_journal(project.root());
    Journal journal(project, problems);
    if (!settle_under_lock(project, problems) || !journal.begin(changes)) {
        return false;
    }
    const bool is_made = journal.stage(changes.writes) && journal.commit();
    if (is_made || journal.roll_back()) {
        journal.clear_away();
    }
    return is_made;
}

void settle_journal(const ProjectFiles& project, Diagnostics& problems) {
    if (has_journal(project, open_journal_name) || has_journal(project, closed_journal_name)) {
        const FileLock lock = lock_journal(project.root());
        settle_under_lock(project, problems);
    }
}

} // namespace orrery
