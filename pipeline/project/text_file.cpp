#include "pipeline/project/text_file.h"

#include <QString>
#include <QStringConverter>

#include <algorithm>

namespace orrery {
namespace {

QByteArrayView qt_view(ByteView bytes) {
    return {bytes.data(), std::ssize(bytes)};
}

} // namespace

std::string decode_text(ByteView file, const Reporter& report) {
    QStringDecoder decoder(QStringConverter::encodingForData(qt_view(file)).value_or(QStringConverter::Utf8));
    const QString text = decoder(qt_view(file));
    if (decoder.hasError() || text.contains(QChar::Null)) {
        const auto is_bad = [](QChar letter) { return letter == QChar::ReplacementCharacter || letter.isNull(); };
        const QStringView good(text.begin(), std::ranges::find_if(text, is_bad));
        report
            .at({static_cast<int>(good.count(u'\n') + 1), static_cast<int>(good.size() - good.lastIndexOf(u'\n'))})
            .error("this is not UTF-8 text; save the file as UTF-8");
    }
    return text.toStdString();
}

std::string composed(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).normalized(QString::NormalizationForm_C).toStdString();
}

std::string decode_source(ByteView file, const Reporter& report) {
    return composed(decode_text(file, report));
}

Bytes encode_text_like(std::string_view text, ByteView original_file) {
    const std::optional<QStringConverter::Encoding> marked =
        QStringConverter::encodingForData(qt_view(original_file));
    if (!marked) {
        return to_bytes(text);
    }
    const QByteArray encoded =
        QStringEncoder(*marked, QStringConverter::Flag::WriteBom)(QString::fromUtf8(text.data(), std::ssize(text)));
    return {encoded.begin(), encoded.end()};
}

} // namespace orrery
