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
                 *rc::gen::resize(12, rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 7)))) {
                const std::map<ObjectKey, Record>& objects = document.level()->objects;
                document.select({std::next(objects.begin(), *rc::gen::inRange<int>(0, objects.size()))->first});
                const std::array<std::function<void()>, 7> edits{
                    [&] { editor::move_selection(document, {1e9, -0.1}); },
                    [&] { editor::remove_selection(document); },
                    [&] { editor::add_object(document, editor::blank_object(LevelKind::Orbit, "planet"), {5, 5}); },
                    [&] { editor::set_field(document, "sprite", {std::string("é: #")}); },
                    [&] { editor::replace_text(document, "# More.\n" + document.text()); },
                    [&] { document.history().undo(); },
                    [&] { RC_ASSERT(document.save(problems)); },
                };
                edits[choice]();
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
