#include "formats/platform/file_lock.h"
#include "formats/platform/process.h"
#include "formats/platform/program_file.h"
#include "formats/platform/system_text.h"
#include "tests/support/testing.h"

#include <fmt/ranges.h>

namespace orrery::test {

class PlatformTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wildcards_are_the_shells_but_also_match_slashes() {
        using Cases = std::vector<std::pair<std::string, std::string>>;
        for (const auto& [pattern, name] : Cases{{"sprites/*", "sprites/rocks/big"},
                                                 {"a?b", "a/b"},
                                                 {"*", ".hidden"},
                                                 {"rock[0-9]", "rock7"},
                                                 {"rock[[:digit:]]", "rock7"},
                                                 {"rock[!a]", "rockb"},
                                                 {"rock[^a]", "rockb"},
                                                 {"a\\*", "a*"},
                                                 {"a[*", "a[b"},
                                                 {"ship [old]", "ship [old]"}}) {
            QVERIFY2(matches_wildcards(pattern, name), pattern.c_str());
        }
        for (const auto& [pattern, name] : Cases{{"ship", "ships"},
                                                 {"Ship*", "ship"},
                                                 {"a?", "a"},
                                                 {"[!a]", "a"},
                                                 {"a\\*", "ab"},
                                                 {"{a,b}", "a"}}) {
            QVERIFY2(!matches_wildcards(pattern, name), pattern.c_str());
        }
    }

    void a_lock_keeps_other_processes_out_while_it_lives() {
        const Scratch scratch;
        const fs::path path = scratch.path("lock");
        const auto is_free = [&] { return run("flock", {"--nonblock", path, "true"}).exit_code == 0; };
        {
            const FileLock lock(path, FileLock::Mode::NewFile);
            QVERIFY(!lock.error() && !is_free());
            QVERIFY(FileLock(path, FileLock::Mode::IdleFile).error());
            QVERIFY(FileLock(path, FileLock::Mode::NewFile).error() == std::errc::file_exists);
        }
        QVERIFY(is_free());
        const FileLock lock(path, FileLock::Mode::IdleFile);
        QVERIFY(!lock.error() && !lock.is_removed());
        fs::remove(path);
        QVERIFY(lock.is_removed());
    }

    void a_programs_headers_agree_with_readelf() {
        const fs::path path = sibling_program("orrery");
        const Bytes program = read_bytes(path);
        const std::string listing = run("readelf", {"--notes", "--version-info", path}).out;
        const Bytes id = to_bytes(build_id_of_program(program));
        VERIFY_CONTAINS(listing, fmt::format("Build ID: {:02x}\n", fmt::join(id, "")));
        const std::string glibc = glibc_needed_by(program);
        VERIFY_CONTAINS(listing, "Name: GLIBC_" + glibc + " ");
        QVERIFY(listing.find(fmt::format("Name: GLIBC_2.{} ", std::stoi(glibc.substr(2)) + 1)) ==
                std::string::npos);
        const ByteView cut_short = ByteView(program).first(100);
        QVERIFY(build_id_of_program(cut_short).empty() && glibc_needed_by(cut_short).empty());
    }
};

ORRERY_TEST(PlatformTest)

} // namespace orrery::test

#include "platform_test.moc"
