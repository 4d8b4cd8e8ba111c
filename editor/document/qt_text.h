#pragma once

#include <QString>

#include <filesystem>
#include <string_view>

namespace orrery::editor {

inline QString to_qt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

inline QString capitalised(std::string_view utf8) {
    const QString text = to_qt(utf8);
    return text.left(1).toUpper() + text.mid(1);
}

inline QString as_sentence(std::string_view message) {
    return capitalised(message) + '.';
}

inline std::filesystem::path to_path(const QString& path) {
    return path.toStdString();
}

/// Escapes `&`, which would mark a shortcut in a menu or a tab.
inline QString without_mnemonics(QString text) {
    return text.replace('&', "&&");
}

/// Escapes a tool tip's text, as Qt would otherwise guess whether it is markup.
inline QString plain_tool_tip(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

} // namespace orrery::editor
