#include "editor/document/arrange.h"
#include "editor/document/clipboard.h"
#include "editor/document/edits.h"
#include "editor/document/removal.h"
#include "formats/source/types/beacon.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

namespace orrery::test {

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void any_edits_undone_give_back_the_bytes() {
        const QString text = QString::fromStdString(read_text(sample_project() / "levels/slingshot.yaml"));
        const Bytes file =
            to_bytes(QByteArray(QStringEncoder(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom)(text))
                         .toStdString());
        QVERIFY(rc::check([&] {
            const Scratch project;
            editor::Document document(project.path(), "levels/a.yaml", file);
            Diagnostics problems;
            for (const int choice :
                 *rc::gen::resize(12, rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 16)))) {
                const std::map<ObjectKey, Record>& objects = document.level()->objects;
                document.select({std::next(objects.begin(), *rc::gen::inRange<int>(0, objects.size()))->first});
                const std::array<std::function<void()>, 16> edits{
                    [&] { editor::move_selection(document, {1e9, -0.1}); },
                    [&] { editor::remove_selection(document); },
                    [&] {
                        editor::add_object(
                            document,
                            editor::blank_object(*Schema::builtin().find(LevelKind::Orbit, Trait::Gravity)),
                            {5, 5});
                    },
                    [&] { editor::set_field(document, key::sprite, {std::string("é: #")}); },
                    [&] { editor::replace_text(document, "# More.\n" + document.text()); },
                    [&] { editor::duplicate_selection(document, {7, 7}); },
                    [&] { editor::rename_object(document, *document.selection().begin(), "post: 2"); },
                    [&] { editor::paste_objects(document, editor::selection_as_text(document), Pair{1, 2}); },
                    [&] { editor::merge_layer(document, "", "far"); },
                    [&] { editor::set_setting(document, key::par_time, {}); },
                    [&] { editor::select_all(document), editor::ring_selection(document); },
                    [&] { editor::select_all(document), editor::align_selection(document, Qt::AlignTop); },
                    [&] { editor::select_all(document), editor::distribute_selection(document, Qt::Horizontal); },
                    [&] { document.history().redo(); },
                    [&] { document.history().undo(); },
                    [&] { RC_ASSERT(document.save(problems)); },
                };
                edits[choice]();
                RC_ASSERT(document.parse(document.text()).level.value().objects.size() == objects.size());
            }
            document.history().setIndex(0);
            RC_ASSERT(document.save(problems));
            RC_ASSERT(read_bytes(project.path("levels/a.yaml")) == file);
        }));
    }

    void an_edit_keeps_the_line_ends_and_the_mark() {
        const Scratch project;
        editor::Document document(project.path(), "levels/a.yaml",
                                  to_bytes("\xEF\xBB\xBF"
                                           "format: 1\r\nkind: orbit\r\nsize: [99, 99]\r\nobjects:\r\n- id: a\r\n  "
                                           "type: beacon\r\n  at: [1, 1]\r\n"));
        editor::select_all(document);
        editor::set_field(document, key::sprite, {std::string("lantern")});
        editor::duplicate_selection(document, {7, 7});
        editor::set_setting(document, key::par_time, {9.0});
        Diagnostics problems;
        QVERIFY(document.save(problems));
        const QByteArray saved = QByteArray::fromStdString(read_text(project.path("levels/a.yaml")));
        QVERIFY(saved.startsWith("\xEF\xBB\xBF") && saved.count('\n') >= 10);
        QCOMPARE(saved.count("\r\n"), saved.count('\n'));
    }

    void a_save_killed_at_any_moment_leaves_the_old_file_or_the_new() {
        const Scratch project;
        const std::array texts{new_level_text(LevelKind::Orbit, "A") + std::string(20'000, '#'),
                               new_level_text(LevelKind::Orbit, "B")};
        const fs::path path = project.write("levels/a.yaml", texts[0]);
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            editor::Document document(project.path(), "levels/a.yaml", read_bytes(path));
            const pid_t saver = fork();
            QVERIFY(saver >= 0);
            if (saver == 0) {
                Diagnostics problems;
                for (std::size_t turn = 0; turn < 10'000; ++turn) {
                    editor::replace_text(document, texts[turn % 2]);
                    document.save(problems);
                }
                _exit(0);
            }
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 15'000));
            kill(saver, SIGKILL);
            waitpid(saver, nullptr, 0);
            QCOMPARE(std::ranges::count(texts, read_text(path)), 1);
        }
        QCOMPARE(files_under(project.path(), ".yaml").size(), 1);
    }

    void a_text_that_would_not_read_back_is_not_saved() {
        const Scratch project;
        const std::string text = new_level_text(LevelKind::Orbit, "A") +
                                 "  - {id: twice, type: beacon, at: [1, 1], reach: 5, reach: 6}\n";
        const fs::path path = project.write("levels/a.yaml", text);
        editor::Document document(project.path(), "levels/a.yaml", to_bytes(text));
        document.select({document.level()->key_of("twice").value()});
        editor::set_field(document, key::reach, {});
        Diagnostics problems;
        QVERIFY(!document.save(problems) && document.is_modified());
        QCOMPARE(read_text(path), text);
    }

    void a_file_that_is_not_utf_8_keeps_its_bytes() {
        const Scratch project;
        const Bytes file = to_bytes(new_level_text(LevelKind::Orbit, "A") + "# Caf\xE9\n");
        const editor::Document document(project.path(), "levels/a.yaml", file);
        QVERIFY(!document.level());
        QVERIFY(document.bytes() == file);
    }
};

ORRERY_TEST(DocumentTest)

} // namespace orrery::test

#include "document_test.moc"
