#include "tests/support/testing.h"

#include <sys/resource.h>

#include <csignal>

namespace orrery::test {

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_write_that_fails_half_way_leaves_the_old_file() {
        const Scratch scratch;
        const fs::path path = scratch.write("level.yaml", "old");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit full_disk{1'000, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full_disk);
        Problems problems;
        const bool written = write_file(path, Bytes(5'000), problems.report);
        setrlimit(RLIMIT_FSIZE, &before);

        QVERIFY(!written);
        VERIFY_CONTAINS(problems.text(), "cannot write the file");
        QCOMPARE(read_text(path), "old");
        QCOMPARE(files_under(scratch.path()).size(), 1);
    }

    void a_write_keeps_links_and_permissions() {
        const Scratch scratch;
        const fs::path real = scratch.write("real", "old");
        fs::permissions(real, fs::perms::owner_all);
        fs::create_symlink(real, scratch.path("link"));
        Problems problems;
        QVERIFY(write_file(scratch.path("link"), to_bytes("new"), problems.report));
        QVERIFY(fs::is_symlink(scratch.path("link")));
        QCOMPARE(read_text(real), "new");
        QCOMPARE(fs::status(real).permissions(), fs::perms::owner_all);
    }

    void a_problem_is_always_one_line() {
        Problems problems;
        problems.report.at({3, 7}).error("no '{}'", "a\nb\x1b");
        QCOMPARE(problems.text(), "file:3:7: error: no 'a\\nb\\x1b'\n");
    }
};

ORRERY_TEST(FilesTest)

} // namespace orrery::test

#include "files_test.moc"
