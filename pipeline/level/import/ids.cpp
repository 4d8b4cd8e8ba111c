#include "pipeline/level/import/ids.h"

#include "pipeline/project/text_file.h"

#include <QRegularExpression>

namespace orrery {

std::string id_for(std::string_view name, std::string_view otherwise) {
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    const QString whole = QString::fromUtf8(name.data(), std::ssize(name));
    const QString plain = whole.left(60).toLower().normalized(QString::NormalizationForm_KD).remove(accents);
    const QString id = plain.split(gaps, Qt::SkipEmptyParts).join('-');
    return id.isEmpty() ? std::string(otherwise) : composed(id.toStdString());
}

} // namespace orrery
