#pragma once

#include "formats/source/field.h"

#include <QDoubleSpinBox>

namespace orrery::editor {

/// A spin box that shows a number as the file does, with no padding zeros, and takes a decimal point or comma.
class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(const Field& field);

    /// Emits nothing, and leaves alone what is being typed if the number is the one already held.
    void show_number(double number);

    void discard_typing();

protected:
    void fixup(QString& text) const override;
    QString textFromValue(double number) const override;
    QValidator::State validate(QString& text, int& position) const override;
};

} // namespace orrery::editor
