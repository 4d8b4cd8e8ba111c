#pragma once

#include "pipeline/playtest/solve/search.h"
#include "pipeline/playtest/solve/verdict.h"
#include "pipeline/project/project_files.h"

#include <set>

namespace orrery::solve {

struct VerdictNews {
    std::string level_id;
    std::optional<Verdict> verdict; ///< Nothing if the level has changed, and is about to be judged.
    bool is_current = false;        ///< False for the last verdict of an earlier day, which is not yet confirmed.
    bool was_searched = false;
};

struct JudgeRequest {
    std::set<std::string> levels;
    std::string first; ///< The level that is wanted soonest, or empty.
    double effort = usual_effort;
    std::stop_token stop;
    std::function<void(const VerdictNews&)> on_news;
};

/// Reaches verdicts as cheaply as it can: from memory, then from stored runs, and only then by a search.
class Judge {
public:
    /// Works on the calling thread alone. In a campaign with variables it judges the other levels too, as each
    /// starts with what the one before it left.
    void judge(const ProjectFiles& files, const JudgeRequest& request);

private:
    class Hearing;

    /// What the levels before one have left it.
    struct Inheritance {
        pack::CampaignVariables variables;
        std::string first_unwon; ///< A level's id, or empty.
    };

    std::set<std::string> announced_;
    std::map<std::string, Inheritance> inheritances_; ///< Empty unless the campaign has variables.
};

} // namespace orrery::solve
