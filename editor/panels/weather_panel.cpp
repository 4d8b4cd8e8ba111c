#include "editor/panels/weather_panel.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/values.h"
#include "editor/forms/widgets.h"
#include "formats/weather/metar_edit.h"
#include "formats/weather/weather.h"
#include "pipeline/level/weather/live_weather.h"
#include "runtime/game/weather_words.h"

#include <QFontDatabase>
#include <QKeyEvent>
#include <QVBoxLayout>
#include <QtConcurrent>

namespace orrery::editor {
namespace {

struct Fetched {
    std::optional<std::string> report;
    Diagnostics problems;
};

QLabel* make_caption(const QString& text) {
    auto* caption = new QLabel(text);
    caption->setForegroundRole(QPalette::PlaceholderText);
    caption->setContentsMargins(0, 8, 0, 0);
    return caption;
}

/// The weather of a level that has no report.
Metar fair_day() {
    return {.clouds = {{"FEW", 8'500}}};
}

QString in_plain_words(const std::string& report) {
    Diagnostics problems;
    const std::optional<pack::Weather> weather = read_weather(report, Reporter(problems, ""));
    if (!weather) {
        return as_sentence(problems.front().message);
    }
    QStringList lines;
    for (const game::Line& line : game::weather_words(*weather)) {
        lines << to_qt(line.view());
    }
    return lines.join('\n');
}

} // namespace

WeatherPanel::WeatherPanel(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    for (QLabel* label : {words_, fetch_status_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    words_->setObjectName("weather words");
    words_->setContentsMargins(0, 0, 0, 6);
    fetch_status_->setObjectName("fetch status");
    text_->setObjectName("report");
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setPlaceholderText(tr("Paste a METAR here"));
    text_->setFixedHeight(4 * text_->fontMetrics().lineSpacing() + 12);
    text_->setTabChangesFocus(true);
    text_->installEventFilter(this);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addWidget(words_);
    column->addWidget(form_);
    column->addWidget(make_caption(tr("As a report")));
    column->addWidget(text_);
    column->addWidget(make_caption(tr("From a station, as it is now")));
    column->addLayout(make_station_row());
    column->addWidget(fetch_status_);
    column->addStretch();
    setWidget(content);

    connect(form_, &WeatherForm::edited, this, &WeatherPanel::take_form);
    connect(fetch_, &QPushButton::clicked, this, &WeatherPanel::fetch);
    refresh();
}

QLayout* WeatherPanel::make_station_row() {
    station_->setObjectName("station");
    station_->setEditable(true);
    station_->addItems({"EICK Cork", "EINN Shannon", "EIKY Kerry"});
    station_->setToolTip(tr("Choose a station, or type its ICAO code"));
    fetch_->setObjectName("fetch");
    fetch_->setToolTip(plain_tool_tip(tr("Asks %1").arg(to_qt(default_weather_url()))));
    auto* row = new QHBoxLayout;
    row->addWidget(station_, 1);
    row->addWidget(fetch_);
    return row;
}

void WeatherPanel::set_document(Document* document) {
    if (document == document_) {
        return;
    }
    commit();
    if (document_) {
        document_->disconnect(this);
    }
    document_ = document;
    if (document != nullptr) {
        connect(document, &Document::changed, this, &WeatherPanel::refresh);
    }
    fetch_status_->clear();
    refresh();
}

bool WeatherPanel::has_surface() const {
    return document_ && document_->level() && document_->level()->info().has_ground;
}

void WeatherPanel::refresh() {
    widget()->setEnabled(has_surface());
    const std::string report = has_surface() ? document_->level()->settings.text(key::weather) : "";
    Diagnostics shown_in_words;
    form_->show_report(decode_metar(report, Reporter(shown_in_words, "")).value_or(fair_day()));
    words_->setText(has_surface() ? in_plain_words(report) : tr("Only a surface level has weather."));
    // What is being typed stays, unless the report has changed.
    if (std::exchange(shown_report_, report) != report || !text_->document()->isModified()) {
        if (text_->toPlainText() != to_qt(report)) {
            show_text(*text_, to_qt(report));
        }
        text_->document()->setModified(false);
    }
}

void WeatherPanel::set_report(const std::string& text, Gesture gesture) {
    if (has_surface()) {
        set_setting(*document_, key::weather, text_or_unset(text), gesture);
        refresh(); // A report rounds values, such as to hundreds of feet, so the form may need updating.
        Q_EMIT edited();
    }
}

void WeatherPanel::take_form(const Metar& report) {
    if (has_surface()) {
        set_report(edit_metar(document_->level()->settings.text(key::weather), report), steps_.gesture());
    }
}

void WeatherPanel::commit() {
    if (text_->document()->isModified()) {
        text_->document()->setModified(false);
        set_report(text_->toPlainText().simplified().toStdString(), no_gesture);
    }
    for (QDoubleSpinBox* box : form_->findChildren<QDoubleSpinBox*>()) {
        box->interpretText();
    }
}

bool WeatherPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched != text_) {
        return QScrollArea::eventFilter(watched, event);
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool is_entered = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (is_entered || event->type() == QEvent::FocusOut) {
        commit();
    }
    return is_entered;
}

void WeatherPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT typing_ended();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

void WeatherPanel::fetch() {
    const QString station = station_->currentText().simplified().section(' ', 0, 0);
    fetch_->setEnabled(false);
    fetch_status_->setText(tr("Asking for the weather at %1…").arg(station));
    const auto ask = [request = WeatherRequest{station.toStdString()}] {
        Fetched fetched;
        fetched.report = fetch_metar(request, fetched.problems);
        return fetched;
    };
    auto* watcher = new QFutureWatcher<Fetched>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, asker = document_] {
        const Fetched fetched = watcher->result();
        watcher->deleteLater();
        fetch_->setEnabled(true);
        if (asker != document_) {
            return;
        }
        fetch_status_->setText(fetched.report ? tr("The level has the station's report. Undo brings its own back.")
                                              : as_sentence(fetched.problems.front().message) +
                                                    tr(" The level keeps its own weather."));
        if (fetched.report) {
            set_report(*fetched.report, no_gesture);
        }
    });
    watcher->setFuture(QtConcurrent::run(ask));
}

} // namespace orrery::editor
