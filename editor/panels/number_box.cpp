#include "editor/panels/number_box.h"

#include "editor/document/qt_text.h"
#include "formats/io/text.h"

namespace orrery::editor {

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
    setCorrectionMode(CorrectToNearestValue);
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
    return QDoubleSpinBox::validate(text, position);
}

} // namespace orrery::editor
