#include "editor/panels/weather_form.h"

#include "editor/document/qt_text.h"

#include <QFormLayout>

#include <fmt/format.h>

namespace orrery::editor {
namespace {

constexpr int ten_km_or_more_m = 10'000;
constexpr int standard_temperature_c = 15;
constexpr int standard_pressure_hpa = 1'013;

int whole(double number) {
    return static_cast<int>(std::lround(number));
}

Field whole_field(const std::string& name, std::string unit, Range range) {
    return Field::integer(name, std::move(unit), range, 0, "");
}

/// A code that the list lacks is added as it is.
void show_code(QComboBox& combo, const QString& code) {
    if (combo.findData(code) < 0) {
        combo.addItem(code, code);
    }
    combo.setCurrentIndex(combo.findData(code));
}

} // namespace

WeatherForm::WeatherForm(QWidget* parent)
    : QWidget(parent),
      wind_from_(make_number(whole_field("wind from", "degrees", {0, 360}),
                             [](Metar& report, double degrees) {
                                 report.wind_from_deg = whole(degrees);
                                 report.wind_kt = report.wind_kt.value_or(0);
                             })),
      wind_(make_number(whole_field("wind", "kt", {0, 199}),
                        [](Metar& report, double knots) {
                            if (report.wind_kt.value_or(0) ==
                                0) { // A calm has no direction, and the form shows north.
                                report.wind_from_deg = report.wind_from_deg.value_or(0);
                            }
                            report.wind_kt = whole(knots);
                        })),
      gust_(make_number(whole_field("gusts", "kt", {0, 199}),
                        [](Metar& report, double knots) {
                            report.gust_kt = knots > 0 ? std::optional(whole(knots)) : std::nullopt;
                            report.wind_kt = report.wind_kt.value_or(0);
                        })),
      visibility_(make_number(whole_field("visibility", "m", {0, ten_km_or_more_m}),
                              [](Metar& report, double metres) { report.visibility_m = whole(metres); })),
      temperature_(make_number(whole_field("temperature", "°C", {-80, 60}),
                               [](Metar& report, double celsius) { report.temperature_c = celsius; })),
      pressure_(make_number(whole_field("pressure", "hPa", {850, 1'090}),
                            [](Metar& report, double hpa) { report.pressure_hpa = hpa; })),
      phenomena_(make_options("phenomena", {{tr("None"), ""},
                                            {tr("Drizzle"), "DZ"},
                                            {tr("Light rain"), "-RA"},
                                            {tr("Rain"), "RA"},
                                            {tr("Heavy rain"), "+RA"},
                                            {tr("Thunderstorm"), "TSRA"},
                                            {tr("Hail"), "GR"},
                                            {tr("Light snow"), "-SN"},
                                            {tr("Snow"), "SN"},
                                            {tr("Heavy snow"), "+SN"},
                                            {tr("Mist"), "BR"},
                                            {tr("Fog"), "FG"},
                                            {tr("Haze"), "HZ"}})) {
    wind_from_->setSingleStep(10);
    wind_from_->setWrapping(true);
    gust_->setSpecialValueText(tr("None"));
    visibility_->setSingleStep(500);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("Wind from"), wind_from_);
    form->addRow(tr("Wind"), wind_);
    form->addRow(tr("Gusts to"), gust_);
    form->addRow(tr("Visibility"), visibility_);
    form->addRow(tr("Weather"), phenomena_);
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        form->addRow(index == 0 ? tr("Cloud") : QString(), make_layer(index));
    }
    form->addRow(tr("Temperature"), temperature_);
    form->addRow(tr("Pressure"), pressure_);

    connect(phenomena_, &QComboBox::activated, this, [this] {
        Metar report = shown_;
        report.phenomena.clear();
        for (const QString& code : phenomena_->currentData().toString().split(' ', Qt::SkipEmptyParts)) {
            report.phenomena.push_back(code.toStdString());
        }
        Q_EMIT edited(report);
    });
}

NumberBox* WeatherForm::make_number(const Field& field, const std::function<void(Metar&, double)>& change) {
    auto* box = new NumberBox(field);
    box->setObjectName(to_qt(field.name));
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(box, &NumberBox::valueChanged, this, [this, change](double number) {
        Metar report = shown_;
        change(report, number);
        Q_EMIT edited(report);
    });
    return box;
}

QComboBox* WeatherForm::make_options(const QString& name, const std::vector<std::pair<QString, QString>>& options) {
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setMaxVisibleItems(20);
    for (const auto& [text, code] : options) {
        combo->addItem(text, code);
    }
    return combo;
}

QWidget* WeatherForm::make_layer(std::size_t index) {
    Layer& layer = layers_.at(index);
    layer.cover = make_options(QString("cloud %1").arg(index + 1), {{tr("None"), ""},
                                                                    {tr("Few"), "FEW"},
                                                                    {tr("Scattered"), "SCT"},
                                                                    {tr("Broken"), "BKN"},
                                                                    {tr("Overcast"), "OVC"}});
    layer.base_ft =
        make_number(whole_field(fmt::format("cloud base {}", index + 1), "ft", {0, 99'900}),
                    [index](Metar& report, double feet) { report.clouds.at(index).base_ft = whole(feet); });
    layer.base_ft->setSingleStep(100);
    layer.base_ft->setToolTip(tr("The height of its base"));
    connect(layer.cover, &QComboBox::activated, this, &WeatherForm::take_clouds);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(layer.cover);
    layout->addWidget(layer.base_ft);
    return row;
}

void WeatherForm::take_clouds() {
    Metar report = shown_;
    report.clouds.resize(std::max(report.clouds.size(), layers_.size()));
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        report.clouds[index] = {layers_[index].cover->currentData().toString().toStdString(),
                                whole(layers_[index].base_ft->value())};
    }
    std::erase_if(report.clouds, [](const CloudLayer& layer) { return layer.cover.empty(); });
    Q_EMIT edited(report);
}

void WeatherForm::show_report(const Metar& report) {
    constexpr int layer_spacing_ft = 3'000;
    shown_ = report;
    wind_from_->show_number(report.wind_from_deg.value_or(0));
    wind_->show_number(report.wind_kt.value_or(0));
    gust_->show_number(report.gust_kt.value_or(0));
    visibility_->show_number(report.visibility_m.value_or(ten_km_or_more_m));
    temperature_->show_number(std::round(report.temperature_c.value_or(standard_temperature_c)));
    pressure_->show_number(std::round(report.pressure_hpa.value_or(standard_pressure_hpa)));
    show_code(*phenomena_, to_qt(fmt::format("{}", fmt::join(report.phenomena, " "))));

    int base_ft = 0;
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        const CloudLayer layer = index < report.clouds.size() ? report.clouds[index] : CloudLayer{};
        base_ft = layer.base_ft.value_or(base_ft + layer_spacing_ft);
        show_code(*layers_[index].cover, to_qt(layer.cover));
        layers_[index].base_ft->show_number(base_ft);
        layers_[index].base_ft->setEnabled(index < report.clouds.size());
    }
}

} // namespace orrery::editor
