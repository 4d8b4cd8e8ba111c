#include "editor/document/edits.h"
#include "editor/document/renaming.h"
#include "tests/editor/tangled_project.h"

#include <QRegularExpression>

#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace orrery::test {
namespace {

/// Every write of a file ends in `fsync` and `rename`. This lets one thread's nth such call go wrong.
struct DiskFault {
    enum class Kind { FailOnce, FailFromThenOn, Kill };

    Kind kind = Kind::FailOnce;
    int calls_to_go = 0;
    bool has_struck = false;

    bool strikes() {
        const bool is_now = calls_to_go == 1;
        calls_to_go = std::max(calls_to_go - 1, 0);
        has_struck = has_struck || is_now;
        if (is_now && kind == Kind::Kill) {
            raise(SIGKILL);
        }
        if (is_now || (has_struck && kind == Kind::FailFromThenOn)) {
            errno = ENOSPC;
            return true;
        }
        return false;
    }
};

thread_local DiskFault disk_fault;

} // namespace
} // namespace orrery::test

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    static const auto real = reinterpret_cast<decltype(&rename)>(dlsym(RTLD_NEXT, "rename"));
    return orrery::test::disk_fault.strikes() ? -1 : real(from, to);
}

extern "C" int fsync(int descriptor) {
    static const auto real = reinterpret_cast<decltype(&fsync)>(dlsym(RTLD_NEXT, "fsync"));
    return orrery::test::disk_fault.strikes() ? -1 : real(descriptor);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace orrery::test {

class JournalTest : public QObject {
    Q_OBJECT

    struct Tangle : Scratch {
        Diagnostics problems;
        Texts before = tangled_project();

        Tangle() {
            for (const auto& [relative, text] : before) {
                write(relative, text);
            }
        }

        std::unique_ptr<editor::Workspace> open() { return editor::Workspace::open(path(), problems); }

        /// A program that is killed in the middle of writing any file leaves a hidden scrap of it.
        Texts texts_but_scraps() const {
            Texts texts = texts_under(path());
            std::erase_if(texts, [](const auto& file) {
                return QString::fromStdString(file.first)
                    .contains(QRegularExpression(R"(\.orrery-[0-9a-f]{8}-\d+\.tmp$)"));
            });
            return texts;
        }
    };

    static bool rename_level(editor::Workspace& workspace, Diagnostics& problems) {
        return editor::rename_everywhere(workspace, Referent::Level, "a", "dawn", problems);
    }

    static Texts renamed_texts() {
        Tangle project;
        rename_level(*project.open(), project.problems);
        return texts_under(project.path());
    }

    /// In another process. Returns whether that was killed.
    static bool run_until_call(int call, const std::function<void()>& work) {
        const pid_t child = fork();
        if (child == 0) {
            disk_fault = {DiskFault::Kind::Kill, call};
            work();
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    }

    /// Returns how many calls it has let pass.
    static int kill_when_half_renamed(Tangle& project) {
        int call = 0;
        while (!fs::exists(project.path("levels/dawn.yaml")) && ++call < 100) {
            project.open();
            run_until_call(call, [&] { rename_level(*project.open(), project.problems); });
        }
        return call;
    }

private Q_SLOTS:
    void cleanup() { disk_fault = {}; }

    void a_failure_at_any_write_leaves_all_or_nothing_and_the_step_can_be_tried_again() {
        const Texts after = renamed_texts();
        QVERIFY(after.contains("levels/dawn.yaml") && after.contains("replays/dawn-direct.replay"));
        for (const bool is_undo : {false, true}) {
            Tangle project;
            const auto workspace = project.open();
            const editor::Document& level = *workspace->open_document("levels/a.yaml", project.problems);
            editor::ProjectHistory& history = workspace->history();
            const auto step = [&](bool goes_back) {
                return goes_back ? history.undo(history.marks(), project.problems)
                                 : rename_level(*workspace, project.problems);
            };
            QVERIFY(!is_undo || step(false));
            int refusals = 0;
            bool has_struck = true;
            for (int call = 1; has_struck; ++call) {
                project.problems.clear();
                disk_fault = {DiskFault::Kind::FailOnce, call};
                const bool is_done = step(is_undo);
                has_struck = std::exchange(disk_fault, {}).has_struck;
                const bool is_renamed = is_done != is_undo;
                QVERIFY2(texts_under(project.path()) == (is_renamed ? after : project.before),
                         std::to_string(call).c_str());
                QCOMPARE(level.level_id(), is_renamed ? "dawn" : "a");
                QCOMPARE(has_errors(project.problems), !is_done);
                refusals += is_done ? 0 : 1;
                QVERIFY(!is_done || step(!is_undo)); // Only a folder's `fsync` failed.
            }
            QVERIFY(refusals >= 15);
        }
    }

    void a_disk_that_stops_taking_writes_is_put_right_by_the_next_load() {
        const Texts after = renamed_texts();
        bool has_struck = true;
        for (int call = 1; has_struck; ++call) {
            Tangle project;
            const auto workspace = project.open();
            disk_fault = {DiskFault::Kind::FailFromThenOn, call};
            const bool is_done = rename_level(*workspace, project.problems);
            has_struck = std::exchange(disk_fault, {}).has_struck;
            workspace->refresh();
            QVERIFY2(texts_under(project.path()) == (is_done ? after : project.before),
                     std::to_string(call).c_str());
        }
    }

    void after_a_kill_at_any_write_the_checker_sees_all_or_nothing() {
        const Texts after = renamed_texts();
        int half_made = 0;
        bool is_killed = true;
        for (int call = 1; is_killed; ++call) {
            Tangle project;
            is_killed = run_until_call(call, [&] { rename_level(*project.open(), project.problems); });
            const bool is_half_made = read_text(project.path("orrery.yaml")) != project.before["orrery.yaml"] &&
                                      !fs::exists(project.path("levels/dawn.yaml"));
            if (is_half_made) {
                ++half_made;
                const Finished checked = run_orrery({"check", project.path()});
                QVERIFY2(checked.exit_code == 0, checked.err.c_str());
                VERIFY_CONTAINS(checked.err, "taken back");
            } else {
                project.open();
            }
            const Texts texts = project.texts_but_scraps();
            QVERIFY2(texts == project.before || (texts == after && !is_half_made), std::to_string(call).c_str());
        }
        QVERIFY(half_made >= 3);
    }

    void taking_back_can_itself_be_killed_at_any_write() {
        Tangle project;
        QVERIFY(kill_when_half_renamed(project) < 100);
        int kills = 0;
        while (run_until_call(kills / 4 + 2, [&] { project.open(); })) {
            ++kills;
        }
        QVERIFY(kills >= 3 && project.texts_but_scraps() == project.before);
    }

    void a_file_that_was_edited_after_the_kill_is_not_taken_back() {
        Tangle project;
        QVERIFY(kill_when_half_renamed(project) < 100);
        project.write("orrery.yaml", project.before["orrery.yaml"] = "format: 1\nname: Edited\n");
        project.open();
        QVERIFY(project.texts_but_scraps() == project.before);
    }

    void a_real_limit_on_the_size_of_files_changes_nothing() {
        Tangle project;
        project.write("levels/b.yaml", project.before["levels/b.yaml"] += std::string(3'000, '#'));
        const auto workspace = project.open();
        editor::Document& level = *workspace->open_document("levels/a.yaml", project.problems);
        editor::set_setting(level, key::par_time, {9.0});
        const std::string unsaved = level.text();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        for (const rlim_t bytes : {0, 300, 2'000}) {
            const rlimit tight{.rlim_cur = bytes, .rlim_max = usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const bool is_done =
                editor::rename_everywhere(*workspace, Referent::Sprite, "rock", "stone", project.problems);
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY(!is_done && texts_under(project.path()) == project.before);
            QVERIFY(level.text() == unsaved && level.history().count() == 1);
        }
        VERIFY_CONTAINS(to_text(project.problems), "levels/b.yaml: error: cannot write the file: File too large");
    }

    void a_journal_moves_nothing_outside_the_project() {
        Tangle project;
        const Scratch outside;
        const Json journal{
            {"format", 1},
            {"writes", Json::array()},
            {"moves",
             Json::array({Json::array({"sprites/mine.png", outside.write("mine.png", "mine").string()})})}};
        project.write(".orrery/journal", Json::to_cbor(journal));
        project.open();
        VERIFY_CONTAINS(to_text(project.problems), "outside the project");
        QVERIFY(fs::exists(outside.path("mine.png")));

        project.write(".orrery/journal", "no journal");
        project.open();
        VERIFY_CONTAINS(to_text(project.problems), "this journal is damaged");
    }

    void a_replaced_file_keeps_its_permissions_and_its_link() {
        Tangle project;
        fs::rename(project.path("levels/b.yaml"), project.path("b.txt"));
        fs::create_symlink("../b.txt", project.path("levels/b.yaml"));
        fs::permissions(project.path("b.txt"), fs::perms::owner_all);
        QVERIFY(editor::rename_everywhere(*project.open(), Referent::Sprite, "rock", "stone", project.problems));
        VERIFY_CONTAINS(read_text(project.path("b.txt")), "stone");
        QVERIFY(fs::is_symlink(project.path("levels/b.yaml")));
        QVERIFY(fs::status(project.path("b.txt")).permissions() == fs::perms::owner_all);
    }
};

ORRERY_TEST(JournalTest)

} // namespace orrery::test

#include "journal_test.moc"
