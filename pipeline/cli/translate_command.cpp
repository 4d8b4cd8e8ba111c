#include "formats/io/text.h"
#include "pipeline/cli/command.h"
#include "pipeline/project/translate.h"

namespace orrery::cli {
namespace {

struct TranslateOptions {
    std::string project;
    std::vector<std::string> codes;
};

void run_translate(const TranslateOptions& options, Outcome& outcome) {
    for (const std::string& code : options.codes) {
        if (!is_language_code(code)) {
            throw UsageError(
                fmt::format("'{}' is no language's code; give one such as de or pt_BR", escape_controls(code)));
        }
    }
    outcome.project = options.project;
    const std::optional<TranslationUpdate> update =
        update_translations(ProjectFiles(options.project), options.codes, outcome.problems);
    sort_unique(outcome.problems);
    if (!update) {
        return;
    }
    outcome.text = fmt::format("{}: {}\n", translation_template_path, counted(update->text_count, "text"));
    outcome.json = {{"texts", update->text_count}, {"languages", Json::array()}};
    for (const auto& [code, translated, fuzzy, untranslated, obsolete] : update->languages) {
        outcome.text += fmt::format("{}: {} translated, {} to review, {} to do\n", translation_path(code),
                                    translated, fuzzy, untranslated);
        outcome.json["languages"].push_back({{"language", code},
                                             {"file", translation_path(code)},
                                             {"translated", translated},
                                             {"fuzzy", fuzzy},
                                             {"untranslated", untranslated},
                                             {"obsolete", obsolete}});
    }
}

} // namespace

Action define_translate(CLI::App& app) {
    const auto options = std::make_shared<TranslateOptions>();
    add_project_argument(app, options->project);
    app.add_option("LANG", options->codes,
                   "Languages to add or update, such as de or pt_BR [those in translations/]")
        ->type_name("");
    app.footer("Run it again after a change to the project's texts. No translation is lost.");
    return [options](Outcome& outcome) { run_translate(*options, outcome); };
}

} // namespace orrery::cli
