#include "pipeline/cli/manual.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace orrery::cli {
namespace {

constexpr std::string_view manual_conventions =
    "Results go to standard output, and progress and problems to standard error. A default is in square brackets. "
    "Every command takes --help.";

constexpr std::string_view man_page_ending = R"(.SH EXIT STATUS
.TP
0
Success, perhaps with warnings.
.TP
1
A problem in the input, or output that could not be written.
.TP
2
A wrong call.
.SH SEE ALSO
.B orrery\-play \-\-help
for the player, and the manual in
.I share/doc/orrery
under the prefix of the installation.
)";

struct ManualOption {
    std::string form; ///< Such as `-o, --output DIR`.
    std::string help;
};

struct ManualCommand {
    std::string name;
    std::string usage;
    std::string summary;
    std::vector<ManualOption> options;
    std::string footer;
};

std::string with_replacements(std::string_view text, const std::map<char, std::string_view>& replacements) {
    std::string result;
    for (const char letter : text) {
        const auto found = replacements.find(letter);
        result += found != replacements.end() ? found->second : std::string_view(&letter, 1);
    }
    return result;
}

std::string option_form(const CLI::Option& option) {
    if (option.get_positional()) {
        return option.get_name(true);
    }
    std::string names = with_replacements(option.get_name(false, true), {{',', ", "}});
    if (option.get_items_expected_max() == 0) {
        return names;
    }
    std::string value = option.get_option_text();
    if (value.empty()) {
        // CLI11 gives NAME:CHECK, and a check of a set as {a,b}.
        const std::string type = option.get_type_name();
        const std::size_t set = type.find('{');
        value = set == std::string::npos ? type.substr(0, type.find(':'))
                                         : with_replacements(type.substr(set), {{'{', ""}, {',', "|"}, {'}', ""}});
    }
    return names + ' ' + value;
}

/// Sorts the names, as CLI11 keeps them in the order of their addresses.
std::string related_options(std::string_view relation, const std::set<CLI::Option*>& options) {
    std::set<std::string> names;
    for (const CLI::Option* option : options) {
        names.insert(option->get_name());
    }
    return names.empty() ? "" : fmt::format(". {} {}", relation, fmt::join(names, ", "));
}

std::string option_help(const CLI::Option& option) {
    std::string help = option.get_description();
    if (help.ends_with('.')) {
        help.pop_back();
    }
    if (!option.get_default_str().empty()) {
        help += fmt::format(" [{}]", option.get_default_str());
    }
    return help + related_options("Needs", option.get_needs()) + related_options("Not with", option.get_excludes());
}

ManualCommand describe_command(const CLI::App& app) {
    ManualCommand command{.name = app.get_name(),
                          .usage = app.get_parent()->get_name() + ' ' + app.get_name(),
                          .summary = app.get_description() + '.',
                          .footer = app.get_footer()};
    bool has_other_options = false;
    for (const CLI::Option* option : app.get_options()) {
        if (option == app.get_help_ptr() || option->get_group().empty()) {
            continue;
        }
        const std::string form = option_form(*option);
        command.options.push_back({form, option_help(*option)});
        if (option->get_required()) {
            const std::size_t long_name = form.find("--");
            command.usage += ' ' + form.substr(long_name == std::string::npos ? 0 : long_name);
        } else if (option->get_positional()) {
            command.usage += fmt::format(" [{}]", form);
        } else {
            has_other_options = true;
        }
    }
    command.usage += has_other_options ? " [OPTIONS]" : "";
    return command;
}

std::vector<ManualCommand> describe_commands(const CLI::App& program) {
    std::vector<ManualCommand> commands;
    for (const CLI::App* app : program.get_subcommands({})) {
        commands.push_back(describe_command(*app));
    }
    return commands;
}

std::string as_markdown(std::string_view text) {
    return with_replacements(text, {{'|', "\\|"}, {'*', "\\*"}, {'<', "\\<"}, {'\n', " "}});
}

/// Starts with a zero-width mark, so that roff does not take a leading dot or quote for a request.
std::string as_roff(std::string_view text) {
    return "\\&" + with_replacements(text, {{'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}, {'\n', " "}});
}

} // namespace

std::string markdown_manual(const CLI::App& program) {
    std::string text = fmt::format(
        "# Command reference\n\n"
        "`orrery reference --commands` prints this page from the definitions that read the command line.\n"
        "[Commands](commands.md) has the exit codes, the JSON and `orrery-play`.\n\n{}\n",
        manual_conventions);
    for (const ManualCommand& command : describe_commands(program)) {
        text += fmt::format("\n## {}\n\n`{}`\n\n{}\n\n| Argument | Meaning |\n|---|---|\n", command.name,
                            command.usage, as_markdown(command.summary));
        for (const ManualOption& option : command.options) {
            text += fmt::format("| `{}` | {} |\n", with_replacements(option.form, {{'|', "\\|"}}),
                                as_markdown(option.help));
        }
        text += command.footer.empty() ? "" : fmt::format("\n{}\n", as_markdown(command.footer));
    }
    return text;
}

std::string man_page(const CLI::App& program) {
    std::string text = fmt::format(".TH ORRERY 1 \"\" \"Orrery {}\" \"User Commands\"\n.nh\n.ad l\n"
                                   ".SH NAME\norrery \\- level editor and content pipeline for a gravity game\n"
                                   ".SH SYNOPSIS\n.B orrery\n.I COMMAND\n.RI [ ARGUMENTS ]\n"
                                   ".SH DESCRIPTION\n{}\n.PP\n{}\n.SH COMMANDS\n",
                                   ORRERY_VERSION, as_roff(program.get_description()), as_roff(manual_conventions));
    for (const ManualCommand& command : describe_commands(program)) {
        text += fmt::format(".SS {}\n{}\n", as_roff(command.usage), as_roff(command.summary));
        for (const ManualOption& option : command.options) {
            text += fmt::format(".TP\n\\fB{}\\fR\n{}\n", as_roff(option.form), as_roff(option.help));
        }
        text += command.footer.empty() ? "" : fmt::format(".PP\n{}\n", as_roff(command.footer));
    }
    return text + std::string(man_page_ending);
}

} // namespace orrery::cli
