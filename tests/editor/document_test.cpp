#include "editor/document/arrange.h"
#include "editor/document/clipboard.h"
#include "editor/document/edits.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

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
                            document, editor::blank_object(*find_object_table(LevelKind::Orbit, "planet")), {5, 5});
                    },
                    [&] { editor::set_field(document, "sprite", {std::string("é: #")}); },
                    [&] { editor::replace_text(document, "# More.\n" + document.text()); },
                    [&] { editor::duplicate_selection(document, {7, 7}); },
                    [&] { editor::rename_object(document, *document.selection().begin(), "post: 2"); },
                    [&] { editor::paste_objects(document, editor::selection_as_text(document), Pair{1, 2}); },
                    [&] { editor::merge_layer(document, "", "far"); },
                    [&] { editor::set_setting(document, "par_time", {}); },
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
