#include "pipeline/level/weather/live_weather.h"

#include "formats/weather/metar.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>
#include <QUrlQuery>

// The API is described at https://aviationweather.gov/data/api/.
namespace orrery {
namespace {

constexpr qint64 most_reply_bytes = 65'536;

/// What the API documents for each status but 200.
std::string meaning_of_status(int status) {
    switch (status) {
    case 204:
        return "has no recent report from this station; check its code";
    case 400:
        return "did not accept the request (HTTP 400); check the station's code";
    case 403:
        return "refused the request (HTTP 403)";
    case 404:
        return "has no such address (HTTP 404)";
    case 429:
        return "has had too many requests (HTTP 429); wait a minute";
    default:
        return fmt::format("failed (HTTP {}); try again later", status);
    }
}

std::optional<QByteArray> download(const QUrl& url, std::chrono::milliseconds timeout, const Reporter& report) {
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Orrery/" ORRERY_VERSION); // The API asks clients for one.
    QNetworkAccessManager network;
    QNetworkReply* reply = network.get(request);
    reply->setReadBufferSize(2 * most_reply_bytes);

    QEventLoop loop;
    const auto is_too_long = [reply] { return reply->bytesAvailable() > most_reply_bytes; };
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, [&] {
        if (is_too_long()) {
            loop.quit();
        }
    });
    QTimer::singleShot(timeout, &loop, &QEventLoop::quit);
    loop.exec();

    const std::string host = url.host().toStdString();
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status != 0 && status != 200) {
        report.error("{} {}", host, meaning_of_status(status));
    } else if (is_too_long()) {
        report.error("the reply from {} is far too long for a weather report", host);
    } else if (!reply->isFinished()) {
        report.error("{} did not answer within {:g} s; try again later", host,
                     std::chrono::duration<double>(timeout).count());
    } else if (reply->error() != QNetworkReply::NoError) {
        report.error("cannot get the weather from {}: {}", host, reply->errorString().toStdString());
    } else {
        return reply->readAll();
    }
    return std::nullopt;
}

/// The newest report comes first.
std::optional<std::string> first_report(const QByteArray& body, const std::string& station, const std::string& host,
                                        const Reporter& report) {
    std::string line = QString::fromUtf8(body.trimmed().split('\n').front()).simplified().toStdString();
    Diagnostics ignored;
    const std::optional<Metar> metar = decode_metar(line, Reporter(ignored, ""));
    if (line.empty()) {
        report.error("{} sent an empty reply, so it has no recent report from this station", host);
    } else if (!metar) {
        report.error("the reply from {} is not a METAR report", host);
    } else if (metar->station != station) {
        report.error("{} sent a report from {} instead", host, metar->station);
    } else {
        return line;
    }
    return std::nullopt;
}

} // namespace

std::string default_weather_url() {
    const QString chosen = qEnvironmentVariable(weather_url_variable);
    return chosen.isEmpty() ? "https://aviationweather.gov/api/data/metar" : chosen.toStdString();
}

std::optional<std::string> fetch_metar(const WeatherRequest& request, Diagnostics& problems) {
    const std::string station = QString::fromStdString(request.station).trimmed().toUpper().toStdString();
    const Reporter report(problems, station.empty() ? "weather" : station);
    if (!is_station_code(station)) {
        report.error("a station's ICAO code has four letters or digits, such as EICK (Cork), EINN (Shannon) or "
                     "EIKY (Kerry)");
        return std::nullopt;
    }
    QUrl url(QString::fromStdString(request.url));
    if ((url.scheme() != "http" && url.scheme() != "https") || url.host().isEmpty()) {
        report.error("the weather service's address, '{}', must start with http:// or https://", request.url);
        return std::nullopt;
    }
    QUrlQuery query(url);
    query.addQueryItem("ids", QString::fromStdString(station));
    query.addQueryItem("format", "raw");
    url.setQuery(query);

    // Qt's network needs an application, which the command line otherwise does without.
    int argument_count = 0;
    std::optional<QCoreApplication> application;
    if (QCoreApplication::instance() == nullptr) {
        application.emplace(argument_count, nullptr);
    }
    const std::optional<QByteArray> body = download(url, request.timeout, report);
    return body ? first_report(*body, station, url.host().toStdString(), report) : std::nullopt;
}

} // namespace orrery
