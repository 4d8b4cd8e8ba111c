#include "tests/support/flying.h"
#include "tests/support/testing.h"

namespace orrery::test {

class PackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void any_damage_is_noticed() {
        Flight flight(orbit_level(""));
        flight.hold({.thrust = 100}, 9);
        const Bytes file = flight.replay();
        pack::ReplayView replay;
        QCOMPARE(pack::open(file, replay), pack::Fault::None);
        QCOMPARE(replay.inputs.size(), 9);
        for (std::size_t offset = 0; offset < file.size(); ++offset) {
            Bytes damaged = file;
            damaged[offset] ^= 0x40;
            QVERIFY(pack::open(damaged, replay) != pack::Fault::None);
            QVERIFY(pack::open(ByteView(file).first(offset), replay) != pack::Fault::None);
        }
    }

    void another_version_or_type_is_refused_by_name() {
        Bytes file = Flight(orbit_level("")).replay();
        Problems problems;
        QVERIFY(!pack::LoadedLevel::from_bytes(file, problems.report));
        file[4] = 2;
        QVERIFY(!pack::LoadedReplay::from_bytes(file, problems.report));
        VERIFY_CONTAINS(problems.text(), "not an Orrery baked level");
        VERIFY_CONTAINS(problems.text(), "replay is in a format that Orrery");
    }
};

ORRERY_TEST(PackTest)

} // namespace orrery::test

#include "pack_test.moc"
