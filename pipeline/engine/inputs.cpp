#include "pipeline/engine/inputs.h"

namespace orrery {

std::string InputSource::answer(const Question& question) const {
    std::unique_lock lock(mutex_);
    if (const auto known = answers_.find(question); known != answers_.end()) {
        return known->second;
    }
    lock.unlock();
    std::string hash = find_answer(question);
    lock.lock();
    return answers_.emplace(question, std::move(hash)).first->second;
}

bool AnswerLog::note(const Question& question, const std::string& answer) {
    const std::lock_guard lock(mutex_);
    std::string& noted = answers_.emplace(question, answer).first->second;
    if (noted == answer) {
        return true;
    }
    noted = "unsettled"; // No input has this hash.
    return false;
}

} // namespace orrery
