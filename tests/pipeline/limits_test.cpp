#include "tests/support/oversized.h"
#include "tests/support/testing.h"

namespace orrery::test {

/// What a refusal costs is measured by `scripts/bench`.
class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void input_past_a_limit_or_with_a_false_header_is_refused_by_name() {
        for (const Oversized& file : oversized_files()) {
            const Scratch project;
            file.write_project(project.path());
            const Finished check = run_orrery({"check", project.path(), "--target", "psx"});
            VERIFY_CONTAINS(check.err, file.path);
            VERIFY_CONTAINS(check.err, file.refusal);
            QCOMPARE(check.exit_code, 1);
        }
    }
};

ORRERY_TEST(LimitsTest)

} // namespace orrery::test

#include "limits_test.moc"
