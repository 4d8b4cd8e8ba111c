#include "editor/forms/number_box.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"

#include <QLineEdit>

namespace orrery::editor {
namespace {

std::optional<double> number_in(QString text, const QString& suffix) {
    return parse_number(text.remove(suffix).trimmed().toStdString());
}

} // namespace

NumberBox::NumberBox(const Field& field) {
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    setLocale(plain);
    setDecimals(field.kind == FieldKind::Integer ? 0 : 9);
    setRange(field.range.least, field.range.most);
    setSuffix(field.unit == "degrees" ? "°" : to_qt(field.unit.empty() ? "" : ' ' + field.unit));
    setKeyboardTracking(false);
    setAccelerated(true);
    setButtonSymbols(field.kind == FieldKind::Pair ? NoButtons : UpDownArrows);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(70);
}

void NumberBox::show_number(double number) {
    if (number != value()) {
        const QSignalBlocker quiet(this);
        setValue(number);
    }
}

QString NumberBox::textFromValue(double number) const {
    return to_qt(format_number(number));
}

QValidator::State NumberBox::validate(QString& text, int& position) const {
    text.replace(',', '.');
    // Qt would swallow the digit that takes a number out of range. Let it be typed, and `fixup` clamps it.
    const QValidator::State state = QDoubleSpinBox::validate(text, position);
    return state == QValidator::Invalid && number_in(text, suffix()) ? QValidator::Intermediate : state;
}

void NumberBox::fixup(QString& text) const {
    if (const std::optional<double> number = number_in(text, suffix())) {
        const double rounded =
            QString::number(std::clamp(*number, minimum(), maximum()), 'f', decimals()).toDouble();
        text = textFromValue(rounded) + suffix();
    }
}

void NumberBox::discard_typing() {
    lineEdit()->setText(textFromValue(value()) + suffix());
}

} // namespace orrery::editor
