#include "formats/baked/loaded_pack.h"
#include "formats/gettext/po_file.h"
#include "formats/pack/game_data.h"
#include "runtime/game/glyphs.h"
#include "tests/pipeline/projects.h"

namespace orrery::test {

class TranslateTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view header =
        "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n";

    static void write_texts(const Scratch& project, std::string_view message) {
        project.write("orrery.yaml", "format: 1\nname: A\nstory: [{text: \"Once \\\"upon\\\"\\na \\\\ time. " +
                                         repeated("On and on. ", 12) + "\"}]");
        project.write("levels/a.yaml",
                      playable(fmt::format(
                          "{{id: t, type: trigger, at: [9, 9], do: [{{message: {}}}, {{win: Home}}]}}", message)));
    }

    static po::File read_po(const fs::path& path) {
        Problems problems;
        return po::read(read_text(path), problems.report).value();
    }

    /// All that a translator would miss, with no regard to its order or its layout.
    static std::string work_in(const fs::path& path) {
        std::set<std::string> lines;
        for (const po::Entry& entry : read_po(path).entries) {
            if (!entry.is_header()) {
                lines.insert(fmt::format("{} {} {} {} {} {}", entry.is_obsolete, entry.is_fuzzy(),
                                         entry.context.value_or(""), entry.id, fmt::join(entry.translations, "|"),
                                         fmt::join(entry.comments, "|")));
            }
        }
        return fmt::format("{}", fmt::join(lines, "\n"));
    }

    static std::string complaints(const Scratch& project) {
        const Json result = run_orrery({"check", project.path(), "--json"}).json();
        std::string text;
        for (const Json& problem : result["problems"]) {
            text += fmt::format("{}:{}: {}: {}\n", fs::path(problem["file"].get<std::string>()).filename().string(),
                                problem["line"].dump(), problem["severity"].get<std::string>(),
                                problem["message"].get<std::string>());
        }
        return text;
    }

private Q_SLOTS:
    void gettext_accepts_what_is_written_and_an_update_agrees_with_msgmerge() {
        const Scratch project;
        write_texts(project, "Mind the gap");
        const fs::path file = project.write("translations/de.po",
                                            std::string(header) + "# Keep it short.\n"
                                                                  "msgid \"Shields\"\n"
                                                                  "msgstr \"Schi\" \"lde \\303\\244\\t\\\"\\x41\"\n"
                                                                  "\n"
                                                                  "#, fuzzy\n"
                                                                  "msgctxt \"key\"\n"
                                                                  "msgid \"Back\"\n"
                                                                  "msgstr \"\"\n"
                                                                  "\"Zur\"\n"
                                                                  "\"ück\"\n"
                                                                  "\n"
                                                                  "# Gone for now.\n"
                                                                  "msgid \"Zzyzx\"\n"
                                                                  "msgstr \"Weg\"\n"
                                                                  "\n"
                                                                  "#~ msgid \"Home\"\n"
                                                                  "#~ msgstr \"Daheim\"\n");
        fs::copy(file, project.path("before.po"));
        QCOMPARE(run_orrery({"translate", project.path(), "--json"}).json()["languages"][0]["translated"], 2);
        QCOMPARE(run("msgmerge", {"-q", "--no-fuzzy-matching", project.path("before.po"),
                                  project.path("translations/template.pot"), "-o", project.path("merged.po")})
                     .exit_code,
                 0);
        QCOMPARE(work_in(file), work_in(project.path("merged.po")));
        VERIFY_CONTAINS(work_in(file), "Once \"upon\"\na \\ time.");
        VERIFY_CONTAINS(work_in(file), "Schilde ä\t\"A");

        const std::string once = read_text(file);
        QCOMPARE(run_orrery({"translate", project.path(), "de", "fr"}).err, "");
        QCOMPARE(read_text(file), once);
        for (const fs::path& path : {file, project.path("translations/fr.po")}) {
            QCOMPARE(run("msgfmt", {"--check", path, "-o", project.path("out.mo")}).exit_code, 0);
        }
        QCOMPARE(run("msgfmt", {"--check", project.path("translations/fr.po"), "-o", project.path("out.mo")}).err,
                 "");
    }

    void a_changed_text_keeps_its_translation_for_review_and_plurals_survive() {
        const Scratch project;
        write_texts(project, "Find the three keys");
        const fs::path file =
            project.write("translations/de.po",
                          "\xEF\xBB\xBFmsgid \"Find the two keys\"\r\nmsgstr \"Zwei\"\r\n\r\nmsgid \"Cat\"\r\n"
                          "msgid_plural \"Cats\"\r\nmsgstr[0] \"Katze\"\r\nmsgstr[1] \"Katzen\"\r\n# The end");
        QCOMPARE(run_orrery({"translate", project.path()}).err, "");
        for (const char* part :
             {"#, fuzzy\r\n#| msgid \"Find the two keys\"\r\nmsgid \"Find the three keys\"\r\nmsgstr \"Zwei\"",
              "#~ msgid \"Find the two keys\"\r\n#~ msgstr \"Zwei\"", "#~ msgstr[1] \"Katzen\"\r\n\r\n# The end"}) {
            VERIFY_CONTAINS(read_text(file), part);
        }
        QCOMPARE(run("msgfmt", {"--check", file, "-o", project.path("out.mo")}).exit_code, 0);
    }

    void a_broken_file_is_named_at_its_line_and_left_alone() {
        const Scratch project;
        write_texts(project, "Hello");
        for (const auto& [text, complaint] : std::map<std::string, std::string>{
                 {"msgid \"a\"\nmsgstr \"b", "de.po:2:10: error: the text has no closing quote"},
                 {"msgid \"a\"\nmsgid \"b\"", "de.po:2:1: error: 'msgid' is out of place; msgstr should come here"},
                 {"msgid \"a\"\nmsgstr \"ä\\q\"", "de.po:2:10: error: a text cannot have this"},
                 {"msgid \"a\" msgstr \"\"\nmsgid \"a\" msgstr \"\"",
                  "de.po:2:11: error: line 1 translates the same"},
                 {"<<<<<<< HEAD\n", "de.po:1:1: error: this is a conflict"},
                 {"msgid \"a\"\nmsgstr \"\xE4\"", "UTF-8"}}) {
            const fs::path file = project.write("translations/de.po", text);
            const Finished finished = run_orrery({"translate", project.path()});
            QCOMPARE(finished.exit_code, 1);
            VERIFY_CONTAINS(finished.err, complaint);
            QCOMPARE(read_text(file), text);
        }
        const std::string good = std::string(header) + "msgid \"Hello\"\nmsgstr \"Hallo\"\n";
        project.write("translations/de.po", good);
        project.write("levels/a.yaml", "objects: [");
        QCOMPARE(run_orrery({"translate", project.path()}).exit_code, 1);
        QCOMPARE(read_text(project.path("translations/de.po")), good);
        QCOMPARE(run_orrery({"translate", project.path(), "../de"}).exit_code, 2);
    }

    void check_names_wrong_placeholders_and_missing_letters_and_the_font_gets_those_of_translations() {
        const Scratch project;
        write_texts(project, "Café Ω");
        project.write("translations/ru.po", std::string(header) + "msgid \"Home\"\nmsgstr \"Дом\"\n"
                                                                  "msgid \"Level {number}\"\nmsgstr \"{nomer}\"\n");
        const std::string found = complaints(project);
        VERIFY_CONTAINS(found, "warning: the font has no 'Ω' (U+03A9), so");
        VERIFY_CONTAINS(found, "ru.po:5: warning: the font has no 'Д' (U+0414), 'м' (U+043C), 'о' (U+043E)");
        VERIFY_CONTAINS(found, "ru.po:7: warning: the translation has {nomer}, which its text has not, so it is "
                               "not shown; write {number}");

        project.write("fonts/sans.ttf", read_bytes("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"));
        project.write("orrery.yaml", "format: 1\nname: 漢\nfont: {file: sans, letters: Ω}");
        project.write("translations/ru.po", std::string(header) + "msgid \"Home\"\nmsgstr \"Дом\"\n");
        VERIFY_CONTAINS(complaints(project), "orrery.yaml:2: warning: the font has no '漢' (U+6F22)");
        QCOMPARE(bake_with(project).json()["problems"].size(), 1U);
        Problems problems;
        const auto sprites =
            pack::LoadedSprites::from_file(project.path("baked/desktop/sprites.pak"), problems.report);
        QVERIFY((*sprites)->find_frame(game::GlyphName(U'Д', game::Strike::Large).key()) != nullptr);

        project.write("translations/ru.po", std::string(header) + "msgid \"Home\"\nmsgstr \"Домм\"\n");
        QCOMPARE(bake_with(project, {"--explain"}).json()["redone"].size(), 1U);
    }

    void mistakes_in_words_the_hud_and_bonuses_are_named_at_their_lines() {
        const Scratch project;
        project.write("levels/a.yaml",
                      playable() + "\nvariables: {keys: 0}\nobjectives: [{text: '{kyes}', done: kees}]");
        project.write("orrery.yaml", "format: 1\n"
                                     "name: A\n"
                                     "words:\n"
                                     "  - {text: Sheilds, as: Hull}\n"
                                     "  - {text: \"Level {number}\", as: \"Stage {numbre}\"}\n"
                                     "hud:\n"
                                     "  - {show: counter, label: Keys}\n"
                                     "  - {show: bar, value: heat}\n"
                                     "  - {show: fuel, value: 3}\n"
                                     "  - {show: pointers, place: top}\n"
                                     "rewards:\n"
                                     "  bonuses:\n"
                                     "    - {name: Rich, if: gold > 1}\n"
                                     "    - {name: Rich, if: 1}\n");
        const std::string found = complaints(project);
        for (const char* part :
             {"orrery.yaml:4: error: the game has no word 'Sheilds'; did you mean 'Shields'?",
              "orrery.yaml:5: error: 'Level {number}' has no {numbre}; did you mean '{number}'?",
              "orrery.yaml:7: error: a counter needs a 'value'", "orrery.yaml:8: error: ", "'heat'",
              "orrery.yaml:9: error: 'value' is only for", "orrery.yaml:10: error: the pointers", "'gold'",
              "orrery.yaml:14: error: another bonus", "'kees'", "warning: {kyes} is shown as it is"}) {
            VERIFY_CONTAINS(found, part);
        }
    }
};

ORRERY_TEST(TranslateTest)

} // namespace orrery::test

#include "translate_test.moc"
