#include "pipeline/cli/report/ci_formats.h"

#include "formats/io/text.h"

#include <QXmlStreamWriter>

namespace orrery {
namespace {

std::string percent_escaped(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char letter : text) {
        escaped += special.find(letter) != std::string_view::npos ? fmt::format("%{:02X}", letter)
                                                                  : std::string(1, letter);
    }
    return escaped;
}

/// XML cannot hold control characters at all.
QString xml_text(std::string_view text) {
    return QString::fromStdString(escape_controls(text)).remove(QChar(0xFFFE)).remove(QChar(0xFFFF));
}

void write_test_case(QXmlStreamWriter& xml, const std::string& name, const std::string& file,
                     const Diagnostics& problems) {
    std::map<Severity, QStringList> lines;
    for (const Diagnostic& problem : problems) {
        lines[problem.severity] << xml_text(to_string(problem));
    }
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", "orrery");
    xml.writeAttribute("name", xml_text(name));
    xml.writeAttribute("file", xml_text(file));
    if (lines.contains(Severity::Error)) {
        xml.writeStartElement("failure");
        xml.writeAttribute("message", lines[Severity::Error].front());
        xml.writeCharacters(lines[Severity::Error].join('\n'));
        xml.writeEndElement();
    }
    if (lines.contains(Severity::Warning)) {
        xml.writeTextElement("system-out", lines[Severity::Warning].join('\n'));
    }
    xml.writeEndElement();
}

} // namespace

std::string github_annotation(const Diagnostic& problem) {
    const std::string place = problem.position.line > 0
                                  ? fmt::format(",line={},col={}", problem.position.line, problem.position.column)
                                  : "";
    return fmt::format("::{} file={}{}::{}", name_of(problem.severity), percent_escaped(problem.file, "%\r\n:,"),
                       place, percent_escaped(problem.message, "%\r\n"));
}

std::string junit_xml(const Diagnostics& problems, const PathsById& level_paths) {
    std::map<std::string, Diagnostics> by_file;
    std::map<std::string, std::string> names;
    for (const auto& [id, path] : level_paths) {
        by_file[path];
        names[path] = "level " + id;
    }
    for (const Diagnostic& problem : problems) {
        by_file[problem.file].push_back(problem);
    }

    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", "orrery");
        xml.writeAttribute("tests", QString::number(by_file.size()));
        xml.writeAttribute("failures", QString::number(std::ranges::count_if(
                                           by_file, [](const auto& file) { return has_errors(file.second); })));
    }
    for (const auto& [file, found] : by_file) {
        write_test_case(xml, names.contains(file) ? names[file] : file, file, found);
    }
    xml.writeEndDocument();
    return text.toStdString();
}

} // namespace orrery
