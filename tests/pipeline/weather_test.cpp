#include "formats/weather/metar_edit.h"
#include "formats/weather/weather.h"
#include "tests/support/testing.h"

namespace orrery::test {

class WeatherTest : public QObject {
    Q_OBJECT

    static std::vector<Json> decoded(const Finished& weather) {
        std::vector<Json> reports;
        std::istringstream lines(weather.out);
        for (std::string line; std::getline(lines, line);) {
            reports.push_back(Json::parse(line));
        }
        return reports;
    }

    struct Comparison {
        std::string key;
        bool noaa_has_it;
        bool agrees;
    };

    /// NOAA gives miles and inches of mercury, and 0 for the direction of a variable wind.
    static std::vector<Comparison> compare_with_noaa(const Json& ours, const QStringList& row) {
        const auto compare = [&](const char* key, int column, double scale, double tolerance) {
            const bool has_it = !row[column].isEmpty();
            const bool is_near = has_it && !ours[key].is_null() &&
                                 std::abs(ours[key].get<double>() - row[column].toDouble() * scale) <= tolerance;
            const bool is_variable = column == 7 && row[column] == "0" && ours[key].is_null();
            return Comparison{key, has_it, is_near || is_variable || (!has_it && ours[key].is_null())};
        };
        Json layers = Json::array();
        for (int column = 22; column < 30; column += 2) {
            if (QStringList{"FEW", "SCT", "BKN", "OVC"}.contains(row[column])) {
                layers.push_back({{"cover", row[column].toStdString()},
                                  {"base_ft", row[column + 1].isEmpty() ? Json() : Json(row[column + 1].toInt())}});
            }
        }
        Json our_layers = Json::array();
        for (const Json& layer : ours["clouds"]) {
            if (layer["cover"] != "VV" && our_layers.size() < 4) {
                our_layers.push_back(layer);
            }
        }
        return {compare("temperature_c", 5, 1, 0.05),
                compare("wind_from_deg", 7, 1, 0),
                compare("wind_kt", 8, 1, 0),
                compare("gust_kt", 9, 1, 0),
                compare("visibility_m", 10, 1'609.344, 20),
                compare("pressure_hpa", 11, 33.863886, 0.2),
                {"clouds", !layers.empty(), our_layers == layers}};
    }

private Q_SLOTS:
    void each_form_of_group_is_read() {
        const Finished weather =
            run_orrery({"weather", "-", "--json"},
                       "EICK 180730Z 23020G32KT 3500 -RADZ OVC004 11/11 Q1007 TEMPO 0800 BKN002\r\n\r\n"
                       "not a report\r\n"
                       "metar cyqi 201400z vrb10mps 1 1/4sm zzz vv/// m02/m03 a2992 rmk T10171028=");
        const std::vector<Json> reports = decoded(weather);
        QCOMPARE(reports.size(), 2);
        QCOMPARE(reports[0], (Json{{"station", "EICK"},
                                   {"wind_from_deg", 230},
                                   {"wind_kt", 20},
                                   {"gust_kt", 32},
                                   {"visibility_m", 3'500},
                                   {"temperature_c", 11},
                                   {"pressure_hpa", 1'007},
                                   {"clouds", Json::array({{{"cover", "OVC"}, {"base_ft", 400}}})}}));
        QCOMPARE(reports[1], (Json{{"station", "CYQI"},
                                   {"wind_from_deg", nullptr},
                                   {"wind_kt", 19},
                                   {"gust_kt", nullptr},
                                   {"visibility_m", 2'012},
                                   {"temperature_c", -1.7},
                                   {"pressure_hpa", 1'013.2},
                                   {"clouds", Json::array({{{"cover", "VV"}, {"base_ft", nullptr}}})}}));
        VERIFY_CONTAINS(weather.err, "-:3:1: error: this is not a METAR report");
        QCOMPARE(weather.exit_code, 1);
    }

    void a_colour_state_ends_the_observation() {
        Problems problems;
        for (const char* colour : {"BLU", "BLU+BLU+", "WHT", "GRN", "YLO1", "AMB", "BLACKRED"}) {
            const std::string report =
                fmt::format("ETNL 180720Z /////KT FEW030 11/07 Q1012 {} 24018KT 5000 -RA BKN012", colour);
            Metar metar = decode_metar(report, problems.report).value();
            QVERIFY(!metar.wind_kt && !metar.visibility_m && metar.phenomena.empty());
            QVERIFY(metar.clouds == (std::vector<CloudLayer>{{"FEW", 3'000}}) && metar.pressure_hpa == 1'012);
            metar.phenomena = {"SN"};
            VERIFY_CONTAINS(edit_metar(report, metar),
                            fmt::format("SN FEW030 11/07 Q1012 {} 24018KT 5000 -RA", colour));
        }
    }

    void nil_is_no_report() {
        for (const char* report : {"EICK 180730Z NIL=", "METAR EICK 180730Z AUTO NIL", "EICK NIL"}) {
            Problems problems;
            QVERIFY(!decode_metar(report, problems.report));
            VERIFY_CONTAINS(problems.text(), "EICK sent no observation");
        }
        Problems problems;
        QVERIFY(decode_metar("EICK 180730Z 23020KT 9999 NIL FEW030", problems.report));
    }

    void what_the_wind_lifts_does_not_fall() {
        using enum pack::Precipitation;
        using pack::Murk;
        for (const auto& [groups, falling, murk] : {std::tuple("DRSN", None, Murk::None),
                                                    {"+BLSN", None, Murk::None},
                                                    {"BLSN -RA", Rain, Murk::None},
                                                    {"-SN DRSN", Snow, Murk::None},
                                                    {"SNBLSN", Snow, Murk::None},
                                                    {"DRSA", None, Murk::None},
                                                    {"BLDU", None, Murk::Haze},
                                                    {"+SS", None, Murk::Haze}}) {
            Problems problems;
            const pack::Sky sky = read_weather(fmt::format("CYQI 201400Z 0800 {}", groups), problems.report)->sky;
            QVERIFY2(sky.precipitation == falling && sky.murk == murk, groups);
        }
    }

    void real_reports_agree_with_noaa() {
        SKIP_WITHOUT_DATA();
        const std::string errors = run_orrery({"weather", data_folder() / "metar/reports.txt"}).err;
        for (const QString& error : QString::fromStdString(errors).split('\n', Qt::SkipEmptyParts)) {
            VERIFY_CONTAINS(error.toStdString(), "(NIL)");
        }
        QStringList rows = QString::fromStdString(read_text(data_folder() / "metar/noaa.csv"))
                               .split('\n', Qt::SkipEmptyParts)
                               .sliced(1);
        rows.removeIf([](const QString& row) { return row.contains(" NIL,"); });
        std::string texts;
        for (const QString& row : rows) {
            texts += row.section(',', 0, 0).toStdString() + '\n';
        }
        const std::vector<Json> reports = decoded(run_orrery({"weather", "-"}, texts));
        QCOMPARE(reports.size(), rows.size());
        int values = 0;
        int agreed = 0;
        for (qsizetype index = 0; index < rows.size(); ++index) {
            for (const Comparison& value : compare_with_noaa(reports[index], rows[index].split(','))) {
                // NOAA leaves some valid groups undecoded, such as 9999NDV. Only there may the two differ.
                QVERIFY2(value.agrees || !value.noaa_has_it, qPrintable(value.key.c_str() + (' ' + rows[index])));
                ++values;
                agreed += value.agrees ? 1 : 0;
            }
        }
        qInfo() << agreed << "of" << values << "values agree";
        QVERIFY(100 * agreed >= 99 * values);
    }
};

ORRERY_TEST(WeatherTest)

} // namespace orrery::test

#include "weather_test.moc"
