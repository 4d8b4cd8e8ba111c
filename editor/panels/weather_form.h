#pragma once

#include "editor/forms/number_box.h"
#include "formats/weather/metar.h"

#include <QComboBox>

namespace orrery::editor {

/// The parts of a weather report, a widget each.
class WeatherForm : public QWidget {
    Q_OBJECT

public:
    explicit WeatherForm(QWidget* parent = nullptr);

    /// Emits nothing.
    void show_report(const Metar& report);

Q_SIGNALS:
    /// The report that was shown, with the one part that the user changed.
    void edited(const orrery::Metar& report);

private:
    struct Layer {
        QComboBox* cover = nullptr;
        NumberBox* base_ft = nullptr;
    };

    NumberBox* make_number(const Field& field, const std::function<void(Metar&, double)>& change);
    QComboBox* make_options(const QString& name, const std::vector<std::pair<QString, QString>>& options);
    QWidget* make_layer(std::size_t index);
    void take_clouds();

    Metar shown_;
    NumberBox* wind_from_;
    NumberBox* wind_;
    NumberBox* gust_;
    NumberBox* visibility_;
    NumberBox* temperature_;
    NumberBox* pressure_;
    QComboBox* phenomena_;
    std::array<Layer, 3> layers_;
};

} // namespace orrery::editor
