#pragma once

#include "editor/document/commands.h"
#include "editor/panels/weather_form.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>

namespace orrery::editor {

/// A surface level's weather as a form, as METAR text and in plain words. Can also fetch a station's report.
class WeatherPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit WeatherPanel(QWidget* parent = nullptr);

    /// Null for none.
    void set_document(Document* document);
    /// Takes in what has been typed but not yet entered.
    void commit();

Q_SIGNALS:
    void edited();

    /// Enter was pressed in a field.
    void typing_ended();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* make_station_row();
    bool has_surface() const;
    void refresh();
    void set_report(const std::string& text, Gesture gesture);
    void take_form(const Metar& report);
    void fetch();

    QPointer<Document> document_;
    QLabel* words_ = new QLabel;
    WeatherForm* form_ = new WeatherForm;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    std::string shown_report_;
    QComboBox* station_ = new QComboBox;
    QPushButton* fetch_ = new QPushButton(tr("Fetch"));
    QLabel* fetch_status_ = new QLabel;
    Burst steps_{std::chrono::milliseconds(600)};
};

} // namespace orrery::editor
