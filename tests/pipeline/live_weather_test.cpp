#include "tests/support/flying.h"
#include "tests/support/loopback_server.h"

namespace orrery::test {

class LiveWeatherTest : public QObject {
    Q_OBJECT

    static constexpr const char* cork = "METAR EICK 180730Z 23020G32KT 3500 -RADZ OVC004 11/11 Q1007\n";

    static Finished ask(const std::string& url, const std::string& timeout_s = "30") {
        return run_orrery({"weather", "--station", "eick", "--weather-url", url, "--timeout", timeout_s, "--json"});
    }

    static void fill(const Scratch& project) {
        project.write("orrery.yaml", "format: 1\nname: A");
        project.write("levels/a.yaml",
                      surface_level("{id: s, type: start, at: [9, 9]}, {id: g, type: gate, at: [900, 9]}") +
                          "\nweather: EICK 180730Z 00000KT CAVOK 11/11 Q1007");
    }

private Q_SLOTS:
    void cleanup() { qunsetenv("ORRERY_WEATHER_URL"); }

    void the_request_is_as_the_api_documents_it() {
        LoopbackServer server(200, cork);
        const Json report = ask(server.url()).json();
        QCOMPARE(report["gust_kt"], 32);
        QCOMPARE(report["visibility_m"], 3'500);
        QVERIFY(server.requests().at(0).starts_with("GET /api/data/metar?ids=EICK&format=raw HTTP/1.1\r\n"));
        VERIFY_CONTAINS(server.requests().at(0), ": Orrery/");
    }

    void each_bad_reply_has_its_own_message() {
        const std::vector<std::tuple<int, std::string, std::string>> cases{
            {204, "", "has no recent report"},
            {200, "\n", "sent an empty reply"},
            {200, "<html>Sign in</html>", "is not a METAR report"},
            {200, "EINN 180730Z 23020KT 9999 11/11 Q1007", "sent a report from EINN instead"},
            {200, std::string(300'000, 'x'), "far too long"},
            {403, "", "refused the request"},
            {429, "", "too many requests"},
            {502, "", "failed (HTTP 502)"},
        };
        for (const auto& [status, body, message] : cases) {
            const Finished asked = ask(LoopbackServer(status, body).url());
            QCOMPARE(asked.exit_code, 1);
            VERIFY_CONTAINS(asked.err, message);
        }
        VERIFY_CONTAINS(ask(LoopbackServer(0, "").url(), "0.2").err, "did not answer within 0.2 s");
        const std::string closed = LoopbackServer(200, cork).url();
        VERIFY_CONTAINS(ask(closed).err, "Connection refused");
    }

    void play_goes_on_with_the_levels_own_weather() {
        const Scratch project;
        fill(project);
        const LoopbackServer server(500, "");
        qputenv("SDL_VIDEODRIVER", "none"); // So the game ends as it opens its window.
        const Finished played =
            run_orrery({"play", project.path(), "--station", "EICK", "--weather-url", server.url()});
        qunsetenv("SDL_VIDEODRIVER");
        VERIFY_CONTAINS(played.err, "warning: no live weather for EICK, so the level's own is used");
        VERIFY_CONTAINS(played.err, "orrery-play: error:");
    }

    void only_a_request_for_a_station_fetches() {
        const Scratch project;
        fill(project);
        LoopbackServer server(200, cork);
        qputenv("ORRERY_WEATHER_URL", server.url().c_str());
        QCOMPARE(run_orrery({"bake", "-q", project.path(), "--target", "all"}).err, "");
        QCOMPARE(server.requests().size(), 0);
        QCOMPARE(run_orrery({"weather", "--station", "EICK"}).exit_code, 0);
        QCOMPARE(server.requests().size(), 1);
    }
};

ORRERY_TEST(LiveWeatherTest)

} // namespace orrery::test

#include "live_weather_test.moc"
