#pragma once

#include <map>
#include <mutex>
#include <string>

namespace orrery {

/// Something that a step can ask of its inputs. The cache goes by the answers.
struct Question {
    /// Asks for the content of the file `subject`. Each `InputSource` numbers the other kinds itself.
    static constexpr int file_kind = 0;

    int kind = file_kind;
    std::string subject;
    std::string id; ///< Names an item in the subject, if the kind needs one.

    auto operator<=>(const Question&) const = default;
};

/// Each answer is a hash, which is empty for a file that cannot be read.
using Answers = std::map<Question, std::string>;

/// All that steps can read, as one build sees it. Several threads may use it at once.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// Each answer is worked out once.
    std::string answer(const Question& question) const;

    /// Names the question for a user, such as "levels/a.yaml" or "the list of sprites".
    virtual std::string describe(const Question& question) const = 0;

private:
    virtual std::string find_answer(const Question& question) const = 0;

    mutable std::mutex mutex_;
    mutable Answers answers_;
};

/// What one step has asked, and was told. Several threads may add to it at once.
class AnswerLog {
public:
    /// Returns false if the question had another answer before. The step's result is then never served again.
    bool note(const Question& question, const std::string& answer);

    const Answers& answers() const { return answers_; }

private:
    std::mutex mutex_;
    Answers answers_;
};

} // namespace orrery
